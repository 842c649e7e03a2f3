#include "games/bingo/words/phone_card.h"

namespace madang::bingo {

void showCard(PhoneDisplay& display, const Card& card, const Pool& pool, Marks marks,
              const std::function<std::optional<Tap>(int cell)>& tapOf) {
    using Look = PhoneDisplay::Key::Look;
    Marks inLines = 0;
    for (const Marks line : card.grid().lines())
        inLines |= (marks & line) == line ? line : 0;
    display.columns = card.grid().side;
    for (int cell = 0; cell < card.grid().cellCount(); ++cell) {
        const bool isFree = card.numberAt(cell) == Card::freeCell;
        const Look look = (inLines >> cell & 1) != 0 ? Look::Lit
                          : (marks >> cell & 1) != 0 ? Look::Marked
                                                     : Look::Plain;
        display.cells.append(
            {isFree ? "★" : pool.textOf(card.numberAt(cell)), isFree ? std::nullopt : tapOf(cell), look});
    }
}

} // namespace madang::bingo
