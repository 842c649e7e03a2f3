#include "games/race/view/odds_bar.h"

#include "widgets/board/painting.h"
#include "widgets/style/motion.h"
#include "widgets/style/theme.h"
#include "widgets/table/characters.h"

namespace madang::race {

OddsBar::OddsBar(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_slide.setStartValue(0.5);
    m_slide.setEndValue(0.5);
    m_slide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_slide, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void OddsBar::setChance(const SeatedPlayers& seated, std::optional<double> chance) {
    m_seated = seated;
    if (m_chance != chance) {
        m_slide.stop();
        m_slide.setStartValue(m_chance.value_or(0.5));
        m_slide.setEndValue(chance.value_or(0.5));
        m_slide.setDuration(motionTime(300));
        m_chance = chance;
        m_slide.start();
    }
    setAccessibleName(tr("Chance to win"));
    setAccessibleDescription(seated.name(0) + ' ' + figureOf(0) + ", " + seated.name(1) + ' ' + figureOf(1));
    update();
}

QString OddsBar::figureOf(int seat) const {
    if (!m_chance)
        return QStringLiteral("…");
    // While the game is open, rounding must not make it look decided.
    const int percent =
        *m_chance == 0 || *m_chance == 1 ? qRound(100 * *m_chance) : std::clamp(qRound(100 * *m_chance), 1, 99);
    return QString::number(seat == 0 ? percent : 100 - percent) + '%';
}

QSize OddsBar::sizeHint() const {
    return {200, fontMetrics().height() + 14};
}

void OddsBar::paintEvent(QPaintEvent*) {
    if (m_seated.size() < 2)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double line = fontMetrics().height();
    drawLabel(painter, {0, 0, width() * 1.0, line}, accessibleName(), {line * 0.62, theme().quiet});
    for (const int seat : {0, 1}) {
        paintToken(painter, {seat == 0 ? line / 2 : width() - line / 2, line / 2}, line * 0.44, m_seated, seat);
        drawLabel(painter, {line * 1.15, 0, width() - line * 2.3, line}, figureOf(seat),
                  {line * 0.68, theme().text, QFont::Bold, seat == 0 ? Qt::AlignLeft : Qt::AlignRight});
    }
    const bool sliding = m_slide.state() == QAbstractAnimation::Running;
    const double split = width() * (sliding ? m_slide.currentValue().toDouble() : m_chance.value_or(0.5));
    fillRounded(painter, {0, line + 3, std::max(0.0, split - 1), 9}, 4, colourOf(m_seated.character(0)));
    fillRounded(painter, {split + 1, line + 3, std::max(0.0, width() - split - 1), 9}, 4,
                colourOf(m_seated.character(1)));
}

} // namespace madang::race
