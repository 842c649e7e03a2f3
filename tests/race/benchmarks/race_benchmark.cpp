// Times the exact odds, and plays the computer's choice at the wheel against two simpler ways of choosing.
#include "core/chance.h"
#include "games/race/model/odds.h"

#include <QElapsedTimer>

#include <cmath>
#include <cstdio>

using namespace madang;
using namespace madang::race;

namespace {

constexpr int games = 60'000;

using Chooser = std::function<Move(const Position&)>;

Move bombTheLeader(const Position& position) {
    return {Move::Kind::Bomb, std::ranges::max(choicesAt(position), {}, [&](Move choice) {
                                  return position.squares[choice.value];
                              }).value};
}

/// One seat, each in turn, chooses by the odds. All the others choose the other way.
double shareWon(int seats, const Odds& odds, const Chooser& others, Chance& chance) {
    int won = 0;
    for (int game = 0; game < games; ++game) {
        const int ours = game % seats;
        Position position{seats};
        while (!position.isOver()) {
            const Move move = !position.chooser          ? Move{Move::Kind::Roll, chance.between(1, 6)}
                              : position.chooser == ours ? odds.bestChoice(position)
                                                         : others(position);
            position = *moved(position, move, odds.rules());
        }
        won += position.winner() == ours ? 1 : 0;
    }
    return static_cast<double>(won) / games;
}

} // namespace

int main() {
    Chance chance(1);
    const Chooser atRandom = [&](const Position& position) { return chance.pick(choicesAt(position)); };
    for (const HouseRules rules : {HouseRules{}, {true, false}, {false, true}, {true, true}}) {
        QElapsedTimer timer;
        timer.start();
        const Odds odds = *Odds::solve(rules);
        std::printf("no chains %d, bomb back 6 %d: odds in %lld ms (budget 1000)\n", rules.noChains,
                    rules.bombSendsBackSix, timer.elapsed());
        for (const int seats : {3, 4}) {
            const double leader = shareWon(seats, odds, bombTheLeader, chance);
            const double random = shareWon(seats, odds, atRandom, chance);
            std::printf(
                "  %d seats, fair share %.1f%%: %.1f%% against bombing the leader, %.1f%% against random (± %.1f)\n",
                seats, 100.0 / seats, 100 * leader, 100 * random, 98 / std::sqrt(games));
        }
    }
}
