#include "games/bridge/model/coach/quiz.h"

#include "games/bridge/model/bidding/bidding.h"

namespace madang::bridge {

QuizQuestion questionOf(const Board& board) {
    const bool hasOwn = !board.record.auction.isEmpty() && readAuction(namesOf(board.record.auction));
    const HeardAuction auction{board.dealer, board.vulnerability, hasOwn ? board.record.auction : finishAuction(board)};
    QList<int> asked;
    for (int index = 0; index < auction.calls.size(); ++index) {
        if (auction.calls[index].kind != Call::Kind::Pass && (asked.isEmpty() || (index - asked.first()) % 2 == 0))
            asked << index;
    }
    const int index = asked.isEmpty() ? 0 : asked[board.number % asked.size()];
    return {auction.first(index), auction.calls[index]};
}

} // namespace madang::bridge
