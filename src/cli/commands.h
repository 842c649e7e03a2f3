#pragma once

#include "cli/command.h"

namespace madang::cli {

Exit tiltSolve(Arguments& arguments);
Exit tiltGenerate(Arguments& arguments);
Exit bingoAdvise(Arguments& arguments);
Exit diceStrategy(Arguments& arguments);
Exit raceOdds(Arguments& arguments);
Exit bridgeDeal(Arguments& arguments);
Exit bridgeConvert(Arguments& arguments);
Exit bridgeAnalyze(Arguments& arguments);

inline constexpr std::array allCommands{
    Command{"tilt", "solve", "Print a shortest solution of each map in a file.", tiltSolve},
    Command{"tilt", "generate", "Make maps whose shortest solutions have a given length.", tiltGenerate},
    Command{"bingo", "advise", "For each input line CARD | CALLS [| OTHER CARD], print the number to call.",
            bingoAdvise},
    Command{"dice", "strategy", "Print the Expert's strategy in Bluff Dice, as JSON.", diceStrategy},
    Command{"race", "odds", "Print the chance that the player about to roll wins at Flying Chess.", raceOdds},
    Command{"bridge", "deal", "Deal boards, to conditions if you give any.", bridgeDeal},
    Command{"bridge", "convert", "Write the complete deals of a PBN or LIN file in another format.", bridgeConvert},
    Command{"bridge", "analyze", "Write a file's boards as PBN, with double-dummy tables and par.", bridgeAnalyze},
};

} // namespace madang::cli
