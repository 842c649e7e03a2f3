// How long calls and deals to an auction take, and what the auction is worth to the Expert's play.
// Usage: bidding_benchmark [HANDS TO PLAY]

#include "games/bridge/model/bidding/bidding.h"
#include "games/bridge/model/dealing/briefs/brief_dealer.h"
#include "games/bridge/model/play/expert_player.h"
#include "support/timing.h"

#include <QCoreApplication>

#include <cmath>

using namespace madang;
using namespace madang::bridge;

namespace {

Board freshBoard(int number, Chance& chance) {
    return Board::numbered(number, dealsFitting({}, 1, chance).first());
}

void timeCalls(Chance& chance) {
    QList<double> times;
    double dealing = 0;
    for (int number = 1; number <= 300; ++number) {
        Board board;
        dealing += test::millisecondsOf([&] { board = freshBoard(number, chance); });
        Bidding bidding(board.dealer, board.vulnerability);
        while (!isFinished(bidding.standing().calls))
            times << test::millisecondsOf(
                [&] { bidding = bidding.after(bidding.choose(board.deal[bidding.standing().turn()]).call); });
    }
    std::ranges::sort(times);
    const double median = times[times.size() / 2];
    std::printf(
        "Choosing and reading a call: median %.2f ms, 99%% within %.2f ms (budget 5). The median is %.0f times a deal\n",
        median, times[times.size() * 99 / 100], median / (dealing / 300));
}

void timeDealing() {
    std::printf("16 boards to an auction (budget 5 s)\n");
    for (const char* calls : {"1NT P 2C P 2H P 4H", "1NT P 2D P 2H P 3NT", "1NT P 3NT", "1S P 2S P 4S", "1H P 3H P 4H",
                              "1S P 2NT", "1H 1S X", "1D X P 1S", "2S P 2NT", "2C P 2D P 2NT"}) {
        Shuffler shuffler(std::nullopt);
        const double time = test::millisecondsOf([&] {
            const BriefDealer dealer = *BriefDealer::of({.auction = *readAuction(calls)});
            for (int number = 1; number <= 16; ++number)
                dealer.deal(number, shuffler);
        });
        std::printf("  %-22s %.3f s\n", calls, time / 1000);
    }
}

/// With the auction and without it. Both are asked at every card of one play, so that luck cancels out.
std::pair<int, int> tricksGivenAway(const Board& board, const Auction& calls, CardSolver& solver) {
    std::pair<int, int> given;
    CardPlay play(*contractOf(calls, board.dealer));
    const auto costOf = [&](Card card) {
        solver.solve({{board.deal, play}});
        const CardValues values = solver.valuesOf({board.deal, play});
        return std::abs(bestOf(values, play).tricks - tricksAfter(card, values));
    };
    const auto expertsCard = [&](const Sight& sight) {
        const ExpertTrial trial(sight, 1);
        solver.solve(trial.problems());
        return trial.bestCard(solver);
    };
    while (!play.isOver()) {
        Sight sight{play};
        sight.hands[play.chooser()] = board.deal[play.chooser()];
        if (play.count() > 0)
            sight.hands[play.dummy()] = board.deal[play.dummy()];
        const Card deaf = expertsCard(sight);
        sight.auction = {board.dealer, board.vulnerability, calls};
        const Card hearing = expertsCard(sight);
        given = {given.first + costOf(hearing), given.second + costOf(deaf)};
        play.add(play.tricksDone() % 2 == board.number % 2 ? hearing : deaf);
    }
    return given;
}

void measurePlay(int hands, Chance& chance) {
    CardSolver solver(QStringLiteral(PROGRAM_FOLDER "/madang-dds"));
    double with = 0;
    double without = 0;
    double squares = 0;
    for (int played = 0; played < hands;) {
        const Board board = freshBoard(played + 1, chance);
        const Auction calls = finishAuction(board);
        if (!lastBidIn(calls))
            continue;
        const auto [hearing, deaf] = tricksGivenAway(board, calls, solver);
        with += hearing;
        without += deaf;
        squares += (deaf - hearing) * (deaf - hearing);
        ++played;
    }
    const double saved = (without - with) / hands;
    std::printf(
        "Tricks that four Experts give away in each of %d hands: %.2f with the auction, %.2f without. It saves %.2f ± %.2f\n",
        hands, with / hands, without / hands, saved, 1.96 * std::sqrt((squares / hands - saved * saved) / (hands - 1)));
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    Chance chance(Chance::freshSeed());
    timeCalls(chance);
    timeDealing();
    if (const int hands = QCoreApplication::arguments().value(1, "30").toInt(); hands > 1)
        measurePlay(hands, chance);
}
