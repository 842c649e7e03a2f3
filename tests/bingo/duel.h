#pragma once

namespace madang::bingo {

/// The seats of the duel that the tab opens with.
constexpr int personsSeat = 0;
constexpr int computersSeat = 1;

} // namespace madang::bingo
