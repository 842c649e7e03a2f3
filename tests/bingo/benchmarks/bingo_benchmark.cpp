// Plays every level of Bingo against every other, face up and hidden, and times the Expert's first call.
#include "games/bingo/model/expert.h"
#include "games/bingo/model/simple_callers.h"

#include <QElapsedTimer>

#include <cmath>
#include <cstdio>

using namespace madang;
using namespace madang::bingo;

namespace {

/// The first level's score, a draw counting half. The first call alternates.
void match(Level one, Level other, bool hidden, Expert& expert, Chance& chance) {
    // Each face-up game of the Expert's is solved anew.
    const int games = one == Level::Expert && !hidden ? 200 : 40'000;
    double sum = 0;
    double squares = 0;
    for (int game = 0; game < games; ++game) {
        const Setup setup{Card::shuffled(chance),
                          Card::shuffled(chance),
                          4,
                          game % 2 == 0 ? Side::Player : Side::Computer,
                          false,
                          hidden};
        Position position = Rules::start(setup);
        while (outcomeOf(setup, position.called) == Outcome::Playing) {
            const Level level = position.turn == Side::Player ? one : other;
            if (level == Level::Expert)
                expert.prepare(setup, position.turn);
            position = *Rules::after(setup, position,
                                     {level == Level::Expert
                                          ? expert.advise(setup, position, chance).number
                                          : simpleCall(level, setup.cardOf(position.turn), position.called, chance)});
        }
        const Outcome outcome = outcomeOf(setup, position.called);
        const double score = outcome == Outcome::PlayerWon ? 1 : outcome == Outcome::Draw ? 0.5 : 0;
        sum += score;
        squares += score * score;
    }
    const double mean = sum / games;
    // With no variation at all, the rule of three gives the margin.
    const double margin = std::max(1.96 * std::sqrt((squares / games - mean * mean) / games), 3.0 / games);
    std::printf("  %s against %s: %.1f%% ± %.1f over %d games\n", qPrintable(levelNames[one]),
                qPrintable(levelNames[other]), 100 * mean, 100 * margin, games);
}

} // namespace

int main() {
    Chance chance(1);
    for (const bool hidden : {false, true}) {
        const Setup setup{Card::shuffled(chance), Card::shuffled(chance), 4, Side::Player, false, hidden};
        Expert expert;
        QElapsedTimer timer;
        timer.start();
        expert.prepare(setup, Side::Player);
        expert.advise(setup, {}, chance);
        std::printf("%s: first call in %lld ms (budget %d)\n", hidden ? "Hidden" : "Face up", timer.elapsed(),
                    hidden ? 1000 : 200);
        for (int one = 1; one < 4; ++one) {
            for (int other = 0; other < one; ++other)
                match(static_cast<Level>(one), static_cast<Level>(other), hidden, expert, chance);
        }
    }
}
