// Plays each level of Bluff Dice against each other in two-player games.
#include "games/dice/model/dice_game.h"
#include "games/dice/model/strategy.h"
#include "support/games.h"
#include "support/timing.h"

#include <cmath>
#include <cstdio>

#include <QCoreApplication>

using namespace madang;
using namespace madang::dice;

namespace {

constexpr int games = 20'000;

double shareWon(PlayedBy one, PlayedBy other, BeatenClaim rule) {
    DiceGame game(Chance(1));
    int won = 0;
    for (int played = 0; played < games; ++played) {
        game.newGame(numbered({{one}, {other}}), rule);
        test::Computers(game).skip();
        while (!game.actors().isEmpty()) // the Expert is working out the whole game
            QCoreApplication::processEvents();
        const qsizetype winner = placesOf(game.view(Viewer::room()).open.points).indexOf(1);
        won += game.players()[winner].playedBy == one ? 1 : 0;
    }
    return static_cast<double>(won) / games;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    using enum PlayedBy;
    for (const BeatenClaim rule : {BeatenClaim::IsFree, BeatenClaim::Pays}) {
        const double solving = test::millisecondsOf(
            [&] { std::printf("The first claimer wins %.6f", WholeGame(rule).claimersChanceAt(startingPoints)); });
        std::printf(", solved in %.0f ms (budget 1000)\n", solving);
        const Strategy& expert = strategyOf(Expert, rule);
        std::printf("%s: a round is worth %.6f\n", rule == BeatenClaim::Pays ? "House rule" : "Usual rules",
                    worthOfRound(expert, expert, rule));
        for (const auto& [one, other] : {std::pair(Normal, Easy), std::pair(Expert, Normal), std::pair(Expert, Easy)}) {
            const double share = shareWon(one, other, rule);
            std::printf("  %s beats %s in %.1f%% ± %.1f of %d games\n", qPrintable(playedByNames[one]),
                        qPrintable(playedByNames[other]), 100 * share, 196 * std::sqrt(share * (1 - share) / games),
                        games);
        }
    }
}
