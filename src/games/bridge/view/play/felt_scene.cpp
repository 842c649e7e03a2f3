#include "games/bridge/view/play/felt_scene.h"

namespace madang::bridge {

Hand FeltScene::legalCards() const {
    return turn.isAsked && view.contract ? view.sight.legalCards() : Hand();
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
