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
    editAll([](Board& board, int index) { turn(board, (index + 4 - board.turns) % 4); });
    sayWithUndo([] { return tr("Each board was turned one seat further than the one before it."); });
}

void SetEditing::renumber() {
    editAll([](Board& board, int index) { board.number = index + 1; });
}

void SetEditing::standardise() {
    const QList<Board> before = m_document.boards();
    editAll([](Board& board, int index) { makeStandard(board, index + 1); });
    const auto keepsPlay = [](const Board& old, const Board& now) { return !losesPlay(old.record, now.record); };
    const bool recordsKept = std::ranges::equal(before, m_document.boards(), keepsPlay);
    const bool dealersKept = std::ranges::equal(before, m_document.boards(), {}, &Board::dealer, &Board::dealer);
    // A dropped record has its own notice, which matters more.
    if (recordsKept && !dealersKept)
        sayWithUndo([] { return tr("Some boards now have another dealer, so another hand speaks first."); });
}

void SetEditing::editAll(const std::function<void(Board&, int)>& change) {
    m_document.editBoards(0, m_document.boardCount() - 1, change);
}

void SetEditing::sayWithUndo(const Phrase& text) {
    m_page.say(noticeWithUndo(text, m_document));
}

} // namespace madang::bridge
