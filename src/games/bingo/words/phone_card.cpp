#include "games/bingo/words/phone_card.h"

#include <QCoreApplication>

namespace madang::bingo {
namespace {

struct CardOnPhone {
    Q_DECLARE_TR_FUNCTIONS(CardOnPhone)
};

constexpr Rgb cream = 0xF6E3BD;

} // namespace

void showCard(PhoneDisplay& display, const Card& card, const Pool& pool, Marks marks,
              const std::function<std::optional<Tap>(int cell)>& tapOf) {
    using Look = PhoneDisplay::Key::Look;
    Marks inLines = 0;
    for (const Marks line : card.grid().lines())
        inLines |= (marks & line) == line ? line : 0;
    display.ground = cream;
    display.isCard = true;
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

void showCalls(PhoneDisplay& display, const QList<int>& calls, const Pool& pool) {
    display.ground = cream;
    display.chipsLabel = CardOnPhone::tr("Called so far: %1").arg(calls.size());
    for (const int number : calls)
        display.chips.prepend({pool.textOf(number)});
}

} // namespace madang::bingo
