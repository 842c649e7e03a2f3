#include "games/bridge/model/coach/call_review.h"

namespace madang::bridge {

CallVerdict verdictOn(const HeardAuction& auction, int index, Hand hand) {
    using enum CallVerdict::Kind;
    const Bidding before = Bidding::of(auction.first(index));
    const Decision systems = before.choose(hand);
    if (systems.call.isSameAs(auction.calls[index]))
        return {index, Right, systems};
    return {index, before.handsFor(auction.calls[index]).contains(hand) ? Fair : Wrong, systems};
}

} // namespace madang::bridge
