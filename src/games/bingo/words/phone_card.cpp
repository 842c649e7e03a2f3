#include "games/bingo/view/card_screen.h"

namespace madang::bingo {

void showCard(Screen& screen, const Card& card, const Pool& pool, Marks marks,
              const std::function<std::optional<Tap>(int cell)>& tapOf) {
    using Look = Screen::Key::Look;
    Marks inLines = 0;
    for (const Marks line : card.grid().lines())
        inLines |= (marks & line) == line ? line : 0;
    screen.columns = card.grid().side;
    for (int cell = 0; cell < card.grid().cellCount(); ++cell) {
        const bool isFree = card.numberAt(cell) == Card::freeCell;
        const Look look = (inLines >> cell & 1) != 0 ? Look::Line
                          : (marks >> cell & 1) != 0 ? Look::Marked
                                                     : Look::Plain;
        screen.cells.append(
            {isFree ? "★" : pool.textOf(card.numberAt(cell)), isFree ? std::nullopt : tapOf(cell), look});
    }
}

} // namespace madang::bingo
