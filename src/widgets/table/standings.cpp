#include "widgets/table/standings.h"

#include "widgets/style/scale.h"
#include "widgets/table/characters.h"

#include <QLineF>
#include <QVBoxLayout>

namespace madang {

Standings::Standings(QWidget* parent) : QWidget(parent), m_places(new Scoreboard(this)), m_chart(new Picture(this)) {
    followScale(this, [this] { m_chart->setFixedHeight(scaled(170)); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_places);
    column->addWidget(m_chart);
    column->addStretch();
}

void Standings::clear() {
    setResult({}, {}, 1, {});
}

void Standings::setResult(const SeatedPlayers& seated, const QList<int>& scores, double fullScore, LineChart chart) {
    m_places->setStandings(seated, scores, fullScore);
    m_places->setAccessibleName(tr("Final standings"));
    // Lines that end together get their badges side by side.
    chart.paintEnd = [seated, taken = std::make_shared<QList<QPointF>>()](QPainter& painter, QPointF at, int seat) {
        const int radius = scaled(11);
        taken->resize(std::min<qsizetype>(taken->size(), seat));
        while (std::ranges::any_of(*taken, [&](QPointF other) { return QLineF(other, at).length() < 2 * radius - 1; }))
            at.rx() -= 2 * radius;
        taken->append(at);
        paintToken(painter, at, radius, seated, seat);
    };
    m_chart->setVisible(!chart.lines.isEmpty());
    m_chart->setAccessibleName(chart.caption);
    m_chart->setPaint([chart](QPainter& painter, const QRectF& rect) { chart.paint(painter, rect); });
}

} // namespace madang
