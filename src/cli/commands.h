#pragma once

#include "cli/command.h"

namespace madang::cli {

Exit diceStrategy(Arguments& arguments);
Exit raceOdds(Arguments& arguments);

inline constexpr std::array allCommands{
    Command{"dice", "strategy", "Print the Expert's strategy in Bluff Dice, as JSON.", diceStrategy},
    Command{"race", "odds", "Print the chance that the player about to roll wins at Flying Chess.", raceOdds},
};

} // namespace madang::cli
