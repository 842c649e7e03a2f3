#include "games/bridge/model/coach/practice.h"

#include "games/bridge/model/dealing/briefs/brief_dealer.h"

namespace madang::bridge {

namespace {

/// The last call of each is the answer. Some are not the topic's own call, so that it cannot be made blindly.
QStringList auctionsOf(PracticeTopic topic) {
    switch (topic) {
    case PracticeTopic::Responses:
        return {"1S P 2S",  "1H P 2H", "1H P 3H", "1S P 1NT", "1H P 1S", "1S P 2C",
                "1S P 2NT", "1D P 1H", "1C P 1S", "1D P 1NT", "1H P P"};
    case PracticeTopic::Rebids:
        return {"1D P 1H P 2H",  "1C P 1S P 3S", "1D P 1S P 1NT", "1C P 1H P 2NT", "1H P 1S P 2H",
                "1S P 1NT P 2D", "1C P 1S P 2H", "1S P 2S P P",   "1H P 2H P 4H",  "1S P 3S P 4S"};
    case PracticeTopic::Stayman:
        return {"1NT P 2C",
                "1NT P 2C",
                "1NT P 3NT",
                "1NT P P",
                "1NT P 2C P 2D",
                "1NT P 2C P 2H",
                "1NT P 2C P 2S",
                "1NT P 2C P 2H P 4H",
                "1NT P 2C P 2D P 3NT",
                "1NT P 2C P 2D P 2NT"};
    case PracticeTopic::Transfers:
        return {"1NT P 2D",
                "1NT P 2H",
                "1NT P 2C",
                "1NT P 2D P 2H",
                "1NT P 2H P 2S P P",
                "1NT P 2D P 2H P 3NT",
                "1NT P 2H P 2S P 4S",
                "1NT P 2D P 2H P 2NT",
                "1NT P 2H P 2S P 3NT P 4S"};
    case PracticeTopic::WeakTwos:
        return {"2S", "2H", "2D", "3C", "3S", "1S", "P", "2S P 3S", "2H P 4H", "2S P 2NT", "2H P P"};
    case PracticeTopic::Overcalls:
        return {"1D 1S", "1C 1H", "1H 1S", "1S 2H", "1H 2C", "1D 1NT", "1D 2S", "1S P", "1D 1S P 2S", "1C 2C"};
    case PracticeTopic::Doubles:
        return {"1D X", "1H X", "1S X", "1H P", "1D X P 1S", "1C X P 2H", "1H X P 1NT", "1D 1S X", "1C 1H X", "2H X"};
    case PracticeTopic::Openings: break;
    }
    return {"1C", "1D", "1H", "1S", "1H", "1S", "1NT", "1NT", "2C", "2S", "2NT", "P", "P"};
}

} // namespace

Board practiceBoard(PracticeTopic topic, int number, Chance& chance) {
    Brief brief{.auction = *readAuction(chance.pick(auctionsOf(topic)))};
    const int before = static_cast<int>(brief.auction.size()) - 1;
    brief.dealer = clockwise(Seat::South, 4 - before % 4);
    Shuffler shuffler(chance.bits());
    Board board = *BriefDealer::of(brief)->deal(number, shuffler);
    board.record.auction = brief.auction.first(before);
    return board;
}

} // namespace madang::bridge
