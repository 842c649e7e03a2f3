// Plays every level of Bingo against every other, face up and hidden, and times the Expert's first call.
#include "games/bingo/model/computers/expert.h"
#include "games/bingo/model/computers/simple_callers.h"

#include <QElapsedTimer>

#include <cmath>
#include <cstdio>

using namespace madang;
using namespace madang::bingo;

namespace {

/// The first level's score, a draw counting half. The first call alternates.
void match(PlayedBy one, PlayedBy other, bool hidden, Expert& expert, Chance& chance) {
    // Each face-up game of the Expert's is solved anew.
    const int games = one == PlayedBy::Expert && !hidden ? 200 : 40'000;
    double sum = 0;
    double squares = 0;
    for (int game = 0; game < games; ++game) {
        const Setup setup{
            {{one}, {other}}, {Card::shuffled(chance), Card::shuffled(chance)}, {4, game % 2, false, hidden}};
        Position position = Rules::start(setup);
        while (winnersOf(setup, position.called).isEmpty()) {
            const View view = Rules::viewOf(setup, position, Viewer::at(position.turn));
            const PlayedBy level = setup.players[position.turn].playedBy;
            if (level == PlayedBy::Expert)
                expert.prepareFor(view);
            position = *Rules::after(setup, position,
                                     {level == PlayedBy::Expert
                                          ? expert.advise(view, chance).number
                                          : simpleCall(level, setup.cards[position.turn], position.called, chance)});
        }
        const QList<int> winners = winnersOf(setup, position.called);
        const double score = winners.contains(0) ? 1.0 / static_cast<double>(winners.size()) : 0;
        sum += score;
        squares += score * score;
    }
    const double mean = sum / games;
    // With no variation at all, the rule of three gives the margin.
    const double margin = std::max(1.96 * std::sqrt((squares / games - mean * mean) / games), 3.0 / games);
    std::printf("  %s against %s: %.1f%% ± %.1f over %d games\n", qPrintable(playedByNames[one]),
                qPrintable(playedByNames[other]), 100 * mean, 100 * margin, games);
}

} // namespace

int main() {
    Chance chance(1);
    for (const bool hidden : {false, true}) {
        const View view = Rules::viewOf(
            {Players(2), {Card::shuffled(chance), Card::shuffled(chance)}, {.hidden = hidden}}, {}, Viewer::at(0));
        Expert expert;
        QElapsedTimer timer;
        timer.start();
        expert.prepareFor(view);
        expert.advise(view, chance);
        std::printf("%s: first call in %lld ms (budget %d)\n", hidden ? "Hidden" : "Face up", timer.elapsed(),
                    hidden ? 1000 : 200);
        for (int one = 1; one < 4; ++one) {
            for (int other = 0; other < one; ++other)
                match(allLevels.at(one), allLevels.at(other), hidden, expert, chance);
        }
    }
}
