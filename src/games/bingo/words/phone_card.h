#pragma once

#include "core/guests/phone_display.h"
#include "games/bingo/model/lists/pool.h"

namespace madang::bingo {

/// Puts a card on a phone. `tapOf` says what pressing a cell does, if anything.
void showCard(PhoneDisplay& display, const Card& card, const Pool& pool, Marks marks,
              const std::function<std::optional<Tap>(int cell)>& tapOf);

/// Lists the calls so far under the card, the last of them first.
void showCalls(PhoneDisplay& display, const QList<int>& calls, const Pool& pool);

} // namespace madang::bingo
