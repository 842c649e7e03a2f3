#include "games/bridge/model/set/board_edits.h"

#include <QSet>

namespace madang::bridge {

void swapCards(Board& board, Card one, Card other) {
    const Hand both = one.alone() | other.alone();
    for (Hand& hand : board.deal) {
        if ((hand & both) != Hand())
            hand.bits ^= both.bits;
    }
    board.analysis.reset();
    board.altered = true;
    board.record = {.players = board.record.players, .note = board.record.note};
}

void turn(Board& board, int steps) {
    if (steps % 4 == 0)
        return;
    board.deal = turned(board.deal, steps);
    board.dealer = clockwise(board.dealer, steps);
    if (steps % 2 == 1 && board.vulnerability == Vulnerability::NorthSouth)
        board.vulnerability = Vulnerability::EastWest;
    else if (steps % 2 == 1 && board.vulnerability == Vulnerability::EastWest)
        board.vulnerability = Vulnerability::NorthSouth;
    board.record.players = turned(board.record.players, steps);
    if (board.record.contract)
        board.record.contract->declarer = clockwise(board.record.contract->declarer, steps);
    board.turns = (board.turns + steps) % 4;
    board.analysis.reset();
}

void setDealer(Board& board, Seat dealer) {
    if (board.dealer == dealer)
        return;
    board.dealer = dealer;
    board.analysis.reset();
    board.record.auction.clear();
}

void setVulnerability(Board& board, Vulnerability vulnerability) {
    if (board.vulnerability == vulnerability)
        return;
    board.vulnerability = vulnerability;
    board.analysis.reset();
}

void replaceDeal(Board& board, const Deal& deal) {
    board.deal = deal;
    board.analysis.reset();
    board.altered = false;
    board.record = {};
}

bool losesPlay(const BoardRecord& before, const BoardRecord& after) {
    return before.auction.size() > after.auction.size() || (before.tellsOfPlay() && !after.tellsOfPlay());
}

void append(BoardSet& set, const QList<Board>& boards, const Origin& origin) {
    QSet<int> taken;
    for (const Board& board : std::as_const(set.boards))
        taken.insert(board.number);
    int next = set.nextNumber();
    const int place = set.placeOf(origin);
    set.index = static_cast<int>(set.boards.size());
    for (Board board : boards) {
        board.origin = place;
        board.number = taken.contains(board.number) ? next : board.number;
        next = std::max(next, std::min(board.number, highestNumber) + 1);
        taken.insert(board.number);
        set.boards.append(board);
    }
}

void makeStandard(Board& board, int number) {
    const Board usual = Board::numbered(number, {});
    board.number = number;
    setDealer(board, usual.dealer);
    setVulnerability(board, usual.vulnerability);
}

} // namespace madang::bridge
