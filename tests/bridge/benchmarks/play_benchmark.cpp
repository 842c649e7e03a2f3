#include "games/bridge/model/coach/review.h"
#include "games/bridge/model/play/easy_player.h"
#include "games/bridge/model/play/expert_player.h"
#include "games/bridge/model/play/minibridge.h"
#include "games/bridge/model/play/play_rules.h"
#include "support/timing.h"
#include <QCoreApplication>
#include <cmath>
#include <cstdio>
#include <numeric>

// The tricks that each level gives away in a hand, against best play with all the cards in sight.
// Usage: play_benchmark [HANDS]

using namespace madang;
using namespace madang::bridge;

namespace {

using CardChooser = std::function<Card(const Sight&)>;

void printMean(const QList<double>& values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    const double squares = std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
    std::printf("  %.2f ± %.2f", mean, 1.96 * std::sqrt((squares / count - mean * mean) / (count - 1)));
}

void measure(const char* name, const CardChooser& chooser, Mode mode, int hands, CardSolver& solver) {
    Chance chance(1);
    std::array<QList<double>, 2> given; // declaring, then defending
    QList<double> slowest;
    while (slowest.size() < hands) {
        const Board board = Board::numbered(1, dealsFitting({}, 1, chance).first());
        if (!minibridgeDeclarer(board.deal, board.dealer))
            continue;
        const Setup setup = Setup::of(board, {mode});
        Position position{usualContract(board), CardPlay(usualContract(board))};
        slowest << 0;
        while (!position.play.isOver()) {
            const Sight sight = Rules::viewOf(setup, position, Viewer::at(indexOf(position.play.chooser()))).sight;
            slowest.last() =
                std::max(slowest.last(), test::millisecondsOf([&] { position.play.add(chooser(sight)); }) / 1000);
        }
        solver.solve(problemsOfReview(board.deal, position.play));
        const Review review = reviewOf(board.deal, position.play, solver).value();
        for (QList<double>& side : given)
            side << 0;
        for (const Slip& slip : review.slips)
            given.at(position.play.defends(position.play.all()[slip.index].seat) ? 1 : 0).last() += slip.cost;
    }
    std::printf("%-22s", name);
    for (const QList<double>& values : {given[0], given[1], slowest})
        printMean(values);
    std::printf("\n");
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const int hands = std::max(2, QCoreApplication::arguments().value(1, "40").toInt());
    CardSolver solver(QStringLiteral(PROGRAM_FOLDER "/madang-dds"));
    Chance chance(2);
    const CardChooser expert = [&](const Sight& sight) {
        const ExpertTrial trial(sight, 3);
        solver.solve(trial.problems());
        return trial.bestCard(solver);
    };
    std::printf("%d hands: tricks given away declaring and defending, and the slowest card in s (budget 2)\n", hands);
    measure(
        "Random", [&](const Sight& sight) { return chance.pick(cardsOf(sight.legalCards())); }, Mode::Duplicate, hands,
        solver);
    measure("Easy", easyCard, Mode::Duplicate, hands, solver);
    measure("Expert", expert, Mode::Duplicate, hands, solver);
    measure("Expert in Minibridge", expert, Mode::Minibridge, hands, solver);
}
