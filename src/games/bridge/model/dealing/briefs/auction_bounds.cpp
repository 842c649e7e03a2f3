#include "games/bridge/model/dealing/briefs/auction_bounds.h"

#include "games/bridge/model/bidding/bidding.h"
#include "games/bridge/model/dealing/briefs/brief_bounds.h"

namespace madang::bridge {

Result<Conditions, Clash> boundsWithAuction(const Brief& brief, Seat dealer) {
    const Result<Conditions, Clash> wished = boundsOf(brief);
    if (!wished)
        return wished.error();
    Conditions bounds = *wished;
    for (int index = 0; index < brief.auction.size(); ++index) {
        const Clash neverBid{.kind = Clash::Kind::NeverBid, .total = index + 1, .call = brief.auction[index]};
        HandSet hands;
        for (const Vulnerability vulnerability : allVulnerabilities)
            hands |= Bidding::of(Seat::North, vulnerability, brief.auction.first(index)).handsFor(brief.auction[index]);
        if (hands.isEmpty())
            return neverBid;
        const Condition shown = hands.bounds();
        Condition& seat = bounds[clockwise(dealer, index)];
        seat.points = seat.points.within(shown.points);
        std::ranges::transform(seat.lengths, shown.lengths, seat.lengths.begin(), &Range::within);
        seat.balanced = seat.balanced || shown.balanced;
        if (simpleClashIn(bounds))
            return *wished == Conditions()
                       ? neverBid
                       : Clash{.kind = Clash::Kind::CallAgainstWishes, .total = index + 1, .call = neverBid.call};
    }
    return bounds;
}

} // namespace madang::bridge
