#include "games/bingo/model/card_draft.h"
#include "games/bingo/model/computers/expert.h"
#include "games/bingo/model/computers/simple_callers.h"
#include "games/bingo/model/judgement.h"
#include "support/suite.h"

using namespace madang;
using namespace madang::bingo;

namespace {

Setup duelOf(const Card& one, const Card& other, const Terms& terms) {
    return {{{PlayedBy::Person}, {PlayedBy::Expert}}, {one, other}, terms};
}

/// Seat 0's prospect, by plain minimax through the rules.
Prospect minimax(const Setup& setup, const Position& position, QHash<std::uint32_t, Prospect>& known) {
    if (const QList<int> winners = winnersOf(setup, position.called); !winners.isEmpty())
        return winners.size() > 1 ? Prospect::Draw : winners.first() == 0 ? Prospect::Win : Prospect::Loss;
    if (!known.contains(position.called.small().bits)) {
        QList<Prospect> prospects;
        for (int number = 1; number <= mostCells; ++number) {
            if (const std::optional<Position> next = Rules::after(setup, position, {number}))
                prospects << minimax(setup, *next, known);
        }
        known[position.called.small().bits] =
            position.turn == 0 ? std::ranges::max(prospects) : std::ranges::min(prospects);
    }
    return known[position.called.small().bits];
}

/// As many random calls as leave the game open, up to a limit.
Position latePosition(const Setup& setup, int calls, Chance& chance) {
    Position position = Rules::start(setup);
    while (position.called.size() < calls) {
        const Position next =
            Rules::after(setup, position, {simpleCall(PlayedBy::Easy, Card(), position.called, chance)}).value();
        position = winnersOf(setup, next.called).isEmpty() ? next : Rules::start(setup);
    }
    return position;
}

double plainFinish(Marks marks, int target, Grid grid = {}) {
    if (grid.fullLines(marks) >= target)
        return std::popcount(marks);
    double soonest = 99;
    double sum = 0;
    for (Marks open = easyChoices(marks, grid); open != 0; open &= open - 1) {
        const double next = plainFinish(marks | (open & (0 - open)), target, grid);
        soonest = std::min(soonest, next);
        sum += next;
    }
    return std::popcount(marks) % 2 == 0 ? soonest : sum / std::popcount(easyChoices(marks, grid));
}

} // namespace

class ExpertTest : public QObject {
    Q_OBJECT

private slots:
    void faceUpItAgreesWithMinimaxForEveryNumberOfLines() {
        Chance chance(1);
        QSet<Prospect> seen;
        for (int target = 1; target <= widestSide; ++target) {
            const Setup setup =
                duelOf(Card::shuffled(chance), Card::shuffled(chance), {target, 1 - target % 2, target == 3});
            const auto solver = OpenSolver::solve(Duel::in(Rules::viewOf(setup, {}, Viewer::room())));
            QHash<std::uint32_t, Prospect> known;
            for (int round = 0; round < 20; ++round) {
                const Position position = latePosition(setup, 12 + target + round % 2, chance);
                const Prospect prospect = minimax(setup, position, known);
                QCOMPARE(solver->prospectOf(0, position.called.small()), prospect);
                const int best = anyOf(solver->bestCalls(position.called.small()).bits, chance) + 1;
                QCOMPARE(minimax(setup, Rules::after(setup, position, {best}).value(), known), prospect);
                QVERIFY(!judge(*solver, position, best).slip);
                seen << prospect;
            }
        }
        QCOMPARE(seen.size(), 3);
    }

    void hiddenItAgreesWithAPlainAverageAndIgnoresTheOtherCard() {
        Chance chance(1);
        Setup setup = duelOf({}, {}, {.target = 2, .hidden = true});
        Expert expert;
        expert.prepareFor(Rules::viewOf(setup, {}, Viewer::at(0)));
        for (int round = 0; round < 20; ++round) {
            const Position position = latePosition(duelOf({}, {}, {2}), 14, chance);
            do
                setup.cards[1] = Card::shuffled(chance);
            while (!winnersOf(setup, position.called).isEmpty());
            const Advice advice = expert.advise(Rules::viewOf(setup, position, Viewer::at(0)), chance);
            QVERIFY(std::abs(advice.expectedFinish - plainFinish(position.called.small().bits, 2)) < 1e-6);
            QVERIFY(std::abs(advice.expectedFinish - plainFinish(position.called.with(advice.number).small().bits, 2)) <
                    1e-6);
        }
    }

    void bothSolversCanBeCancelled() {
        QVERIFY(!OpenSolver::solve({}, [] { return true; }));
        QVERIFY(!HiddenSolver::solve({}, 4, true, [] { return true; }));
    }

    void aDraftNeverHoldsANumberTwice() {
        CardDraft draft;
        draft.put(0, 7);
        draft.put(1, 9);
        draft.put(1, 7);
        QVERIFY(draft.at(0) == 9 && draft.at(1) == 7 && !draft.card());
        Chance chance(1);
        draft.fillAtRandom(chance);
        QCOMPARE(draft.card().value().numberAt(1), 7);
    }

    void theSmallExpertsAgreeWithPlainSearches() {
        Chance chance(2);
        for (const auto& [side, target, calls] : {std::tuple(3, 1, 0), {3, 2, 0}, {3, 3, 0}, {4, 2, 4}, {4, 4, 6}}) {
            const Grid grid{side};
            const int cells = grid.cellCount();
            Setup setup = duelOf(Card::shuffled(chance, grid, cells), Card::shuffled(chance, grid, cells), {target});
            setup.pool = {cells};
            Position position = Rules::start(setup);
            QHash<std::uint32_t, Prospect> known;
            for (Expert open, hidden; winnersOf(setup, position.called).isEmpty();) {
                int number = simpleCall(PlayedBy::Easy, setup.cards[0], position.called, chance);
                View view = Rules::viewOf(setup, position, Viewer::at(0));
                if (position.turn == 0 && position.called.size() >= calls) {
                    open.prepareFor(view);
                    const Advice advice = open.advise(view, chance);
                    QCOMPARE(advice.prospect, minimax(setup, position, known));
                    QCOMPARE(minimax(setup, *Rules::after(setup, position, {advice.number}), known), advice.prospect);
                }
                view.terms.hidden = true;
                if (position.turn == 0 && cells - position.called.size() <= 9) {
                    hidden.prepareFor(view);
                    QVERIFY(std::abs(hidden.advise(view, chance).expectedFinish -
                                     plainFinish(setup.cards[0].marks(position.called), target, grid)) < 1e-6);
                }
                position = *Rules::after(setup, position, {number});
            }
        }
    }
};

MADANG_SUITE(ExpertTest)
#include "expert_test.moc"
