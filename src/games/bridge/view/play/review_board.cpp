#include "games/bridge/view/play/review_board.h"

#include "games/bridge/view/bridge_colours.h"
#include "games/bridge/view/card_painting.h"
#include "widgets/board/painting.h"
#include "widgets/page/keys.h"
#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

namespace madang::bridge {

void ReviewBoard::showPlay(const SeatedPlayers& seated, const View& view, Notation notation,
                           const std::optional<Review>& review) {
    if (view.sight.play != m_view.sight.play)
        m_cursor = noSpot;
    m_seated = seated;
    m_view = view;
    m_notation = notation;
    m_review = review;
    update();
}

QRectF ReviewBoard::cell(Seat seat, int trick) const {
    const int row = (3 + indexOf(seat) - indexOf(m_view.sight.play.declarer())) % 4; // from the opening leader on
    return {104.0 + trick * 64, 34.0 + row * 117, 58, 81};
}

QRectF ReviewBoard::spotRect(int spot) const {
    return cell(m_view.sight.play.all()[spot].seat, spot / 4);
}

std::optional<Slip> ReviewBoard::slipAt(int index) const {
    for (const Slip& slip : m_review.value_or(Review()).slips) {
        if (slip.index == index)
            return slip;
    }
    return std::nullopt;
}

QString ReviewBoard::spotName(int spot) const {
    const PlayedCard played = m_view.sight.play.all()[spot];
    const QString name = tr("Trick %1, %2: %3.")
                             .arg(QString::number(spot / 4 + 1), words().nameAt(played.seat), spokenName(played.card));
    const std::optional<Slip> slip = slipAt(spot);
    return slip ? name + ' ' + tr("It cost %n trick(s). Better: %1", nullptr, slip->cost).arg(spokenName(slip->better))
                : name;
}

bool ReviewBoard::canPress(int spot) const {
    const Seat seat = m_view.sight.play.all()[spot].seat;
    return m_view.mode == Mode::Explore || seat == m_view.home || (m_view.homeDeclares() && m_view.isDummy(seat));
}

void ReviewBoard::paintScene(QPainter& painter) const {
    const CardPlay& play = m_view.sight.play;
    if (play.count() == 0)
        return;
    for (const Seat seat : allSeats)
        drawLabel(painter, {0, cell(seat, 0).top(), 94, 81}, words().nameAt(seat),
                  {18, theme().white, QFont::Bold, Qt::AlignRight});
    for (int trick = 0; trick < handSize; ++trick) {
        drawLabel(painter, {cell(Seat::North, trick).left(), 0, 58, 24}, QString::number(trick + 1),
                  {15, colours::paleText});
        for (const Seat seat : allSeats)
            fillRounded(painter, cell(seat, trick), 5, faded(colours::plate, 0.4));
    }
    for (int spot = 0; spot < play.count(); ++spot) {
        const QRectF rect = spotRect(spot);
        const CardPlay::Cards trick = play.trick(spot / 4);
        paintCard(painter, rect, play.all()[spot].card, m_notation);
        if (trick.size() == 4 && play.winnerOf(trick) == play.all()[spot])
            fillStar(painter, rect.bottomLeft() + QPointF(11, -12), 9, theme().star);
        if (spot % 4 == 0)
            drawChevron(painter, {rect.center().x(), rect.top() - 4}, {0, 1}, 5, roundPen(theme().white, 2.5));
        if (const std::optional<Slip> slip = slipAt(spot)) {
            const QRectF tag(rect.left() - 2, rect.bottom() + 3, rect.width() + 4, 25);
            outlineRounded(painter, rect, 5, colours::vulnerable, 4);
            fillRounded(painter, tag, 6, theme().messages.at(indexOf(Tone::Bad)));
            drawLabel(painter, tag, u'→' + textOf(slip->better, m_notation), {17, theme().white, QFont::Bold});
        }
        if ((spot == hoveredSpot() && canPress(spot)) || (spot == m_cursor && showsCursor()))
            outlineRounded(painter, inset(rect, -2), 7, colours::cursor, 4);
    }
    QStringList key{tr("An arrow marks the lead, and a star the winner.")};
    if (m_review)
        key << (m_review->slips.isEmpty() ? tr("Nobody gave a trick away.")
                                          : tr("A red frame cost a trick, and a better card is under it."));
    drawLabel(painter, {0, 500, 940, 28}, key.join(' '), {17, theme().white});
}

void ReviewBoard::keyPressEvent(QKeyEvent* event) {
    const QPoint step = arrowOf(*event);
    if (!step.isNull() && spotCount() > 0) {
        const QPointF target = m_cursor == noSpot
                                   ? spotRect(0).center()
                                   : spotRect(m_cursor).center() + QPointF(step.x() * 64, step.y() * 117);
        for (int spot = 0; spot < spotCount(); ++spot)
            m_cursor = spotRect(spot).contains(target) ? spot : m_cursor;
        update();
    } else if (isEnterOrSpace(*event) && m_cursor != noSpot && canPress(m_cursor)) {
        press(m_cursor);
    } else {
        BoardWidget::keyPressEvent(event);
    }
}

} // namespace madang::bridge
