#include "games/bridge/model/play/minibridge.h"

namespace madang::bridge {

BySeat<int> pointsOf(const Deal& deal) {
    BySeat<int> points{};
    for (const Seat seat : allSeats)
        points[seat] = deal[seat].points();
    return points;
}

std::optional<Seat> minibridgeDeclarer(const Deal& deal, Seat dealer) {
    const BySeat<int> points = pointsOf(deal);
    for (int steps = 0; steps < 4; ++steps) {
        const Seat seat = clockwise(dealer, steps);
        const int partners = points[partnerOf(seat)];
        if (2 * (points[seat] + partners) > pointsInPack && points[seat] >= partners)
            return seat;
    }
    return std::nullopt;
}

QList<Contract> minibridgeContracts(Seat declarer) {
    QList<Contract> contracts;
    for (const bool game : {false, true}) {
        for (const Strain strain : {Strain::Spades, Strain::Hearts, Strain::Clubs, Strain::Diamonds, Strain::NoTrump})
            contracts.append({game ? gameLevel(strain) : 1, strain, declarer});
    }
    return contracts;
}

Contract plainContract(Hand together, Seat declarer) {
    const Suit major = together.length(Suit::Hearts) > together.length(Suit::Spades) ? Suit::Hearts : Suit::Spades;
    const Strain strain = together.length(major) >= 8 ? allStrains[indexOf(major)] : Strain::NoTrump;
    return {together.points() >= pointsForGame ? gameLevel(strain) : 1, strain, declarer};
}

Contract usualContract(const Board& board) {
    if (board.record.contract)
        return *board.record.contract;
    if (board.analysis && !board.analysis->contracts.isEmpty())
        return board.analysis->contracts.first().contract(board.deal);
    const Seat declarer = minibridgeDeclarer(board.deal, board.dealer).value_or(board.dealer);
    return plainContract(board.deal[declarer] | board.deal[partnerOf(declarer)], declarer);
}

} // namespace madang::bridge
