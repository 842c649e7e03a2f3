#pragma once

#include "cli/command.h"

namespace madang::cli {

Exit diceStrategy(Arguments& arguments);

inline constexpr std::array allCommands{
    Command{"dice", "strategy", "Print the Expert's strategy in Bluff Dice, as JSON.", diceStrategy},
};

} // namespace madang::cli
