#include "games/tilt/view/panel/star_goals.h"

#include "games/tilt/view/map_painting.h"
#include "widgets/board/painting.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

namespace madang::tilt {

StarGoals::StarGoals(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void StarGoals::showFigures(const Figures& now) {
    m_figures = now;
    setAccessibleName(tr("%n move(s)", nullptr, now.moves));
    setAccessibleDescription(tr("Three stars: %1. Two stars: %2. %3").arg(goalFor(3), goalFor(2), bestText()));
    update();
}

QString StarGoals::bestText() const {
    if (!m_figures.best)
        return {};
    return (m_figures.best->hinted ? tr("With hints: %1") : tr("Your best: %1")).arg(m_figures.best->moves);
}

QString StarGoals::goalFor(int stars) const {
    if (stars == 1)
        return tr("any", "number of moves");
    return m_figures.shortest ? tr("%n move(s)", nullptr, mostMovesFor(stars, *m_figures.shortest))
                              : QStringLiteral("–");
}

QSize StarGoals::sizeHint() const {
    return {scaled(200), scaled(104)};
}

void StarGoals::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double unit = height() / 104.0;
    const double wide = width() / unit;
    painter.scale(unit, unit);

    const QString moves = QString::number(m_figures.moves);
    const TextLook large{52, theme().text, QFont::Bold, Qt::AlignLeft};
    drawLabel(painter, {2, 0, wide, 52}, moves, large);
    drawLabel(painter, {labelWidth(moves, large) + 10, 26, wide, 24},
              tr("move(s)", "after a large number", m_figures.moves),
              {17, theme().quiet, QFont::Normal, Qt::AlignLeft});
    drawLabel(painter, {wide / 2, 0, wide / 2, 22}, bestText(), {15, theme().quiet, QFont::Normal, Qt::AlignRight});
    for (int stars = 3; stars > 0; --stars) {
        const QRectF column((3 - stars) * wide / 3, 60, wide / 3, 22);
        const bool inReach =
            stars == 1 || !m_figures.shortest || m_figures.moves <= mostMovesFor(stars, *m_figures.shortest);
        painter.setOpacity(inReach ? 1 : 0.35);
        paintStars(painter, column, stars);
        painter.setOpacity(1);
        drawLabel(painter, column.translated(0, 23), goalFor(stars), {14, theme().quiet});
    }
}

} // namespace madang::tilt
