#include "games/bridge/view/play/felt_scene.h"

namespace madang::bridge {

AuctionCard FeltScene::auctionCard(const QRectF& area) const {
    AuctionCard card{area, *view.sight.auction, notation, coaches, view.isBidding, clockwise(view.home, 1)};
    for (const Seat seat : allSeats)
        card.names[seat] = view.mode == Mode::Explore ? QString() : seated.name(indexOf(seat));
    return card;
}

Hand FeltScene::legalCards() const {
    return turn.isAsked && view.contract && view.sight.hands[view.sight.play.turn()] ? view.sight.legalCards() : Hand();
}

QList<LaidCard> FeltScene::laidCards(Seat seat) const {
    const Sight& sight = view.sight;
    return layOut(sight.hands[seat].value_or(Hand()).without(sight.play.gone()), side(seat), sight.play.trumps(),
                  legalCards());
}

CardPlay::Cards FeltScene::lastTrick() const {
    const CardPlay& play = view.sight.play;
    const int gathered = play.tricksDone() - (gathering < 1 ? 1 : 0);
    return gathered > 0 ? play.trick(gathered - 1) : CardPlay::Cards();
}

} // namespace madang::bridge
