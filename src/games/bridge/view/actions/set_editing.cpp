#include "games/bridge/view/actions/set_editing.h"

#include "games/bridge/model/set/board_edits.h"
#include "games/bridge/view/actions/undo_notice.h"

namespace madang::bridge {

SetEditing::SetEditing(SetDocument& document, Page& page) : m_document(document), m_page(page) {
    connect(&document, &SetDocument::recordDropped, this, [this] {
        sayWithUndo(
            [] { return tr("What was recorded of the bidding or the play is no longer true, so it was dropped."); });
    });
}

void SetEditing::swapInBoard(Card one, Card other) {
    m_document.editBoard([=](Board& board) { swapCards(board, one, other); });
}

void SetEditing::turnBoard() {
    m_document.editBoard([](Board& board) { turn(board, 1); });
}

void SetEditing::moveBoard(int step) {
    m_document.moveBoard(m_document.currentIndex(), m_document.currentIndex() + step);
}

void SetEditing::turnEach() {
    const bool haveOneDealer =
        std::ranges::count(m_document.boards(), m_document.board()->dealer, &Board::dealer) == m_document.boardCount();
    editAll([&](Board& board, int /*index*/) {
        const bool keepsFirstHand = haveOneDealer || needsItsDealer(board);
        if (!keepsFirstHand)
            turn(board, (board.number - 1) % 4 + 4 - board.turns);
        makeStandard(board, keepsFirstHand);
    });
    sayWithUndo([] { return tr("The boards were turned, and each has the dealer and vulnerability of its number."); });
}

void SetEditing::renumber() {
    editAll([this](Board& board, int index) {
        const bool wasStandard = isStandard(board);
        board.number = index + 1;
        if (wasStandard)
            makeStandard(board, needsItsDealer(board));
    });
}

void SetEditing::noteAuctionsFilled(int leftAlone) {
    if (leftAlone > 0)
        m_page.say(
            {Tone::Info, [leftAlone] {
                 return tr(
                     "%n board(s) got no auction, because the computers would reach another contract than the one recorded.",
                     nullptr, leftAlone);
             }});
}

bool SetEditing::needsItsDealer(const Board& board) const {
    const Brief& brief = m_document.set().origins[board.origin].brief;
    return !board.record.auction.isEmpty() || !brief.auction.isEmpty() || brief.dealer;
}

void SetEditing::editAll(const std::function<void(Board&, int)>& change) {
    m_document.editBoards(0, m_document.boardCount() - 1, change);
}

void SetEditing::sayWithUndo(const Phrase& text) {
    m_page.say(noticeWithUndo(text, m_document));
}

} // namespace madang::bridge
