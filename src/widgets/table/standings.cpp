#include "widgets/table/standings.h"

#include "widgets/style/scale.h"

#include <QHBoxLayout>

namespace madang {

Standings::Standings(QWidget* parent) : QWidget(parent), m_places(new Scoreboard(this)), m_chart(new Picture(this)) {
    followScale(this, [this] { m_chart->setMinimumHeight(scaled(130)); });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_places, 1, Qt::AlignVCenter);
    row->addWidget(m_chart, 1);
}

void Standings::clear() {
    setResult({}, {}, 1, {});
}

void Standings::setResult(const SeatedPlayers& seated, const QList<int>& scores, double fullScore, LineChart chart) {
    m_places->setStandings(seated, scores, fullScore);
    m_places->setAccessibleName(tr("Final standings"));
    chart.paintEnd = [seated](QPainter& painter, QPointF at, int seat) {
        seated.paintToken(painter, at, scaled(11), seat);
    };
    m_chart->setVisible(!chart.lines.isEmpty());
    m_chart->setAccessibleName(chart.caption);
    m_chart->setPaint([chart](QPainter& painter, const QRectF& rect) { chart.paint(painter, rect); });
}

} // namespace madang
