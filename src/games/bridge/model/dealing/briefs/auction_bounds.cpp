#include "games/bridge/model/dealing/briefs/auction_bounds.h"

#include "games/bridge/model/bidding/bidding.h"

namespace madang::bridge {

Result<Conditions, Clash> boundsOf(const Auction& auction) {
    Conditions bounds{};
    for (int index = 0; index < auction.size(); ++index) {
        HandSet hands;
        for (const Vulnerability vulnerability : allVulnerabilities)
            hands |= Bidding::of(Seat::North, vulnerability, auction.first(index)).handsFor(auction[index]);
        if (!hands.isEmpty())
            bounds[clockwise(Seat::North, index)] = hands.bounds();
        if (hands.isEmpty() || simpleClashIn(bounds))
            return Clash{.kind = Clash::Kind::NeverBid, .total = index + 1, .call = auction[index]};
    }
    return bounds;
}

Conditions bothOf(Conditions one, const Conditions& other) {
    for (const Seat seat : allSeats) {
        one[seat].points = one[seat].points.within(other[seat].points);
        std::ranges::transform(one[seat].lengths, other[seat].lengths, one[seat].lengths.begin(), &Range::within);
        one[seat].balanced = one[seat].balanced || other[seat].balanced;
    }
    return one;
}

} // namespace madang::bridge
