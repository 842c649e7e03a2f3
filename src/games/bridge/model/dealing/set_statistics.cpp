#include "games/bridge/model/dealing/set_statistics.h"

#include "games/bridge/model/dealing/hand_counter.h"

namespace madang::bridge {
namespace {

double shareOfAllHands(std::uint64_t hands) {
    return static_cast<double>(hands) / static_cast<double>(choose(52, handSize));
}

} // namespace

Distribution pointsIn(const QList<Board>& boards) {
    Distribution points{QList<double>(mostPoints + 1), QList<double>(mostPoints + 1)};
    for (const Board& board : boards) {
        for (const Hand hand : board.deal)
            points.inSet[hand.points()] += 0.25 / static_cast<double>(boards.size());
    }
    // Each digit of the code in base 5 is how many jacks, queens, kings or aces the hand has.
    for (int code = 0; code < 5 * 5 * 5 * 5; ++code) {
        std::uint64_t hands = 1;
        int cards = 0;
        int total = 0;
        for (int worth = 1, rest = code; worth <= 4; ++worth, rest /= 5) {
            hands *= choose(4, rest % 5);
            cards += rest % 5;
            total += worth * (rest % 5);
        }
        if (cards <= handSize)
            points.inFreeDeal[total] += shareOfAllHands(hands * choose(36, handSize - cards));
    }
    return points;
}

Distribution suitLengthsIn(const QList<Board>& boards) {
    Distribution lengths{QList<double>(rankCount + 1), {}};
    for (const Board& board : boards) {
        for (const Hand hand : board.deal) {
            for (const int length : hand.shape())
                lengths.inSet[length] += 0.0625 / static_cast<double>(boards.size());
        }
    }
    for (int length = 0; length <= rankCount; ++length)
        lengths.inFreeDeal.append(
            shareOfAllHands(choose(rankCount, length) * choose(3 * rankCount, handSize - length)));
    return lengths;
}

} // namespace madang::bridge
