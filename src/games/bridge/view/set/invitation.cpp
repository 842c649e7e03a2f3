#include "games/bridge/view/set/invitation.h"

#include "games/bridge/view/auction/auction_card.h"
#include "games/bridge/view/bridge_colours.h"
#include "games/bridge/view/card_painting.h"
#include "widgets/board/painting.h"
#include "widgets/page/keys.h"
#include "widgets/style/theme.h"

namespace madang::bridge {

namespace {

constexpr int offersInRow = 3;

/// Three cards in a fan: faces, calls or backs.
void paintEmblem(QPainter& painter, QPointF centre, Invitation::Offer offer) {
    for (int index = 0; index < 3; ++index) {
        const PainterScope scope(painter);
        painter.translate(centre + QPointF((index - 1) * 58, std::abs(index - 1) * 8));
        painter.rotate((index - 1) * 11);
        const QRectF card(-41, -57, 82, 114);
        if (offer == Invitation::Offer::Minibridge) {
            paintCard(painter, card, cardsOf(readCards(u"A.K..Q").cards).at(index), Notation::Symbols);
        } else if (offer == Invitation::Offer::DealSet) {
            paintCardBack(painter, card);
        } else {
            fillRounded(painter, card, 8, index == 2 ? colours::gameTile : theme().white);
            outlineRounded(painter, card, 8, colours::cardEdge, 1.2);
            paintCall(painter, {-41, -55, 60, 40}, readAuction("1H 2S 4H")->at(index), 26, Notation::Symbols);
        }
    }
}

} // namespace

QString Invitation::titleOf(int spot) {
    return std::array{tr("Minibridge"), tr("Bridge"),           tr("Deal a set"),
                      tr("A match"),    tr("Bidding practice"), tr("With friends")}
        .at(spot);
}

QString Invitation::noteOf(int spot) {
    return std::array{tr("New to bridge? Start here. There is no bidding, and it explains itself."),
                      tr("Bid and play, with a coach who says what every call means."),
                      tr("Boards for a lesson or a club, to look at, print and save."),
                      tr("4, 8 or 16 boards"),
                      tr("One call at a time"),
                      tr("Each on their own phone")}
        .at(spot);
}

QRectF Invitation::spotRect(int spot) const {
    const bool isLarge = spot < offersInRow;
    return {10.0 + spot % offersInRow * 300, isLarge ? 40.0 : 420.0, 280, isLarge ? 356.0 : 100.0};
}

void Invitation::paintBackdrop(QPainter& painter) const {
    for (int spot = 0; spot < spotCount(); ++spot) {
        const QRectF tile = spotRect(spot);
        if (spot >= offersInRow) {
            fillRounded(painter, tile, 18, faded(colours::plate, 0.6));
            drawLabel(painter, tile.adjusted(12, 14, -12, -48), titleOf(spot), {25, theme().white, QFont::Bold});
            drawLabel(painter, tile.adjusted(12, 54, -12, -16), noteOf(spot), {19, colours::paleText});
            continue;
        }
        fillShadow(painter, tile.translated(0, 3), 18, 8);
        fillRounded(painter, tile, 18, theme().paper);
        paintEmblem(painter, {tile.center().x(), tile.top() + 96}, static_cast<Offer>(spot));
        drawLabel(painter, tile.adjusted(12, 184, -12, -126), titleOf(spot), {32, theme().ink, QFont::Bold});
        drawParagraph(painter, tile.adjusted(20, 238, -20, -12), noteOf(spot),
                      {20, theme().quietInk, QFont::Normal, Qt::AlignHCenter | Qt::AlignTop});
    }
}

void Invitation::paintScene(QPainter& painter) const {
    if (const int spot = showsCursor() ? m_cursor : hoveredSpot(); spot != noSpot)
        outlineRounded(painter, inset(spotRect(spot), -2), 20, colours::cursor, 5);
}

void Invitation::keyPressEvent(QKeyEvent* event) {
    if (const QPoint step = arrowOf(*event); !step.isNull())
        m_cursor = (m_cursor + spotCount() + step.x() + offersInRow * step.y()) % spotCount();
    else if (isEnterOrSpace(*event) && !event->isAutoRepeat())
        press(isEnter(*event) ? m_cursor : indexOf(Offer::DealSet));
    else
        BoardWidget::keyPressEvent(event);
}

} // namespace madang::bridge
