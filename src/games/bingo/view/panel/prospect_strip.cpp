#include "games/bingo/view/panel/prospect_strip.h"

#include "widgets/board/painting.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"
#include "widgets/table/characters.h"

#include <QMouseEvent>

namespace madang::bingo {

void ProspectStrip::showReview(const Review& review, const SeatedPlayers& seated) {
    m_winners.clear();
    for (int call = 0; call < review.callCount() && review.isReady(); ++call)
        m_winners << review.winnerAfter(call);
    m_present = review.index();
    m_seated = seated;
    update();
}

QSize ProspectStrip::minimumSizeHint() const {
    return {scaled(100), scaled(56)};
}

QRectF ProspectStrip::bars() const {
    return rect().adjusted(scaled(30), scaled(2), -scaled(2), -scaled(2));
}

void ProspectStrip::paintEvent(QPaintEvent*) {
    if (m_winners.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF all = bars();
    for (const int seat : {0, 1})
        paintFace(painter, QPointF(scaled(13), all.top() + all.height() * (0.25 + seat * 0.5)), scaled(12),
                  m_seated.character(seat));
    const double pitch = all.width() / static_cast<double>(m_winners.size());
    for (int call = 0; call < m_winners.size(); ++call) {
        const std::optional<int> winner = m_winners[call];
        const QRectF column(all.left() + call * pitch, all.top(), pitch, all.height());
        const double top = winner == 0 ? 0.06 : 0.42;
        const double bottom = winner == 1 ? 0.06 : 0.42;
        fillRounded(painter, column.adjusted(pitch / 8, top * all.height(), -pitch / 8, -bottom * all.height()),
                    scaled(3),
                    winner ? mixed(colourOf(m_seated.character(*winner)), theme().text, theme().isDark ? 0.35 : 0)
                           : theme().disabled);
        if (call == m_present)
            outlineRounded(painter, column, scaled(4), theme().text, scaled(2));
    }
}

void ProspectStrip::mousePressEvent(QMouseEvent* event) {
    emit chosen(static_cast<int>((event->position().x() - bars().left()) / bars().width() *
                                 static_cast<double>(m_winners.size())));
}

} // namespace madang::bingo
