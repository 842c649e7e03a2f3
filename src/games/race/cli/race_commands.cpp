#include "games/race/cli/race_commands.h"

#include "games/race/model/odds.h"

namespace madang::race {
namespace {

using namespace cli;

Exit runOdds(Arguments& arguments) {
    arguments.expect(
        {{"no-chains", "Only the roll sets anything off."},
         {"bomb-back-6", "A bomb sends back 6 squares, not to the start."}},
        {{"MOVER", "The square of the player about to roll, 0 to 98."}, {"OTHER", "The other player's square."}});
    const Position position{2,
                            {Arguments::integerIn(arguments.operand(0), "MOVER", 0, finish - 1),
                             Arguments::integerIn(arguments.operand(1), "OTHER", 0, finish - 1)}};
    const auto odds = Odds::solve({arguments.has("no-chains"), arguments.has("bomb-back-6")});
    printLine(QString::number(odds->chanceOf(0, position), 'f', 6));
    return Exit::Done;
}

} // namespace

QList<cli::Command> commands() {
    return {{"race", "odds", "Print the chance that the player about to roll wins at Flying Chess.", runOdds}};
}

} // namespace madang::race
