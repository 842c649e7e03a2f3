#include "games/bridge/model/set/board_edits.h"
#include "games/bridge/model/bidding/bidding.h"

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
    board.record = {.note = board.record.note};
}

bool losesPlay(const BoardRecord& before, const BoardRecord& after) {
    return before.auction.size() > after.auction.size() || (before.tellsOfPlay() && !after.tellsOfPlay());
}

void append(BoardSet& set, const QList<Board>& boards, const QList<Origin>& origins) {
    QSet<int> taken;
    for (const Board& board : std::as_const(set.boards))
        taken.insert(board.number);
    int next = set.nextNumber();
    const auto firstPlace = static_cast<int>(set.origins.size());
    set.origins += origins;
    set.index = static_cast<int>(set.boards.size());
    for (Board board : boards) {
        board.origin += firstPlace;
        board.number = taken.contains(board.number) ? next : board.number;
        next = std::max(next, std::min(board.number, highestNumber) + 1);
        taken.insert(board.number);
        set.boards.append(board);
    }
}

bool isStandard(const Board& board) {
    const Board usual = Board::numbered(board.number, {});
    return board.dealer == usual.dealer && board.vulnerability == usual.vulnerability;
}

void makeStandard(Board& board, bool keepsFirstHand) {
    const Board usual = Board::numbered(board.number, {});
    if (keepsFirstHand)
        turn(board, 4 + indexOf(usual.dealer) - indexOf(board.dealer));
    setDealer(board, usual.dealer);
    setVulnerability(board, usual.vulnerability);
}

void setAuction(Board& board, const Auction& calls, const std::optional<Contract>& contract, std::optional<Card> lead,
                const NoteMaker& noteOn) {
    BoardRecord& record = board.record;
    const auto kept = std::ranges::mismatch(calls, record.auction, &Call::isSameAs).in1 - calls.begin();
    const QList<Meaning> meanings = Bidding::of(board.dealer, board.vulnerability, calls).standing().meanings;
    record.auction.resize(kept);
    for (qsizetype index = kept; index < calls.size(); ++index) {
        const QString note = noteOn(meanings[index]);
        record.auction.append({calls[index].kind, calls[index].level, calls[index].strain, !note.isEmpty(), note});
    }
    const std::optional<Contract> reached = isFinished(calls) ? contractOf(calls, board.dealer) : contract;
    const std::optional<Card> led = record.play.isEmpty() ? std::nullopt : std::optional(record.play.first());
    if (reached != record.contract || lead != led) {
        record.tricks.reset();
        record.play =
            reached && lead && lead->isIn(board.deal[clockwise(reached->declarer, 1)]) ? QList{*lead} : QList<Card>();
    }
    record.passedOut = !reached && (isFinished(calls) || (record.passedOut && calls.isEmpty()));
    record.contract = reached;
}

bool fillAuction(Board& board, const NoteMaker& noteOn) {
    const BoardRecord& record = board.record;
    if (isFinished(record.auction))
        return true;
    if (!readAuction(namesOf(record.auction)))
        return false;
    const Auction calls = finishAuction(board, record.auction);
    if ((record.contract || record.passedOut) && contractOf(calls, board.dealer) != record.contract)
        return false;
    setAuction(board, calls, {}, record.play.isEmpty() ? std::nullopt : std::optional(record.play.first()), noteOn);
    return true;
}

} // namespace madang::bridge
