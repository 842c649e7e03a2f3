#include "games/bingo/model/classroom/progress.h"
#include "games/bingo/words/coach_words.h"
#include "support/suite.h"

using namespace madang;
using namespace madang::bingo;

namespace {

/// Holds reasons to a position by the rules alone, and by counting cells.
struct Witness {
    Setup setup;
    Position position;
    const OpenSolver& solver;

    QList<int> winnersAfter(const QList<int>& calls) const {
        Called called = position.called;
        for (const int number : calls)
            called = called.with(number);
        return winnersOf(setup, called);
    }

    QList<Marks> linesBroughtTo(int missing, int seat, int number) const {
        const Card& card = setup.cards[seat];
        QList<Marks> lines;
        for (const Marks line : card.grid().lines()) {
            if (std::popcount(line & ~card.marks(position.called)) == missing + 1 &&
                std::popcount(line & ~card.marks(position.called.with(number))) == missing)
                lines << line;
        }
        return lines;
    }

    bool comparesTruly(const Reason& reason, int missing, int seat, int call, std::optional<int> rival) const {
        return reason.lines == linesBroughtTo(missing, seat, call) && reason.lines.size() > reason.rivalCount &&
               (!rival || reason.rivalCount == linesBroughtTo(missing, seat, *rival).size());
    }

    bool isForced(const Case& why, int forced) const {
        for (int number = 1; number <= setup.pool.size(); ++number) {
            const Called after = position.called.with(why.better);
            if (!after.contains(number) &&
                (solver.prospectOf(why.seat, after.with(number).small()) == Prospect::Win) == (number == forced))
                return false;
        }
        return true;
    }

    bool holds(const Reason& reason, const Case& why) const {
        using enum Reason::Kind;
        const int other = 1 - why.seat;
        switch (reason.kind) {
        case Wins: return winnersAfter({why.better}) == QList{why.seat};
        case Finishes: return comparesTruly(reason, 0, why.seat, why.better, why.worse);
        case Nears: return comparesTruly(reason, reason.number, why.seat, why.better, why.worse);
        case Forces: return isForced(why, reason.number);
        case GivesLittle:
            return (linesBroughtTo(0, other, why.better) + linesBroughtTo(1, other, why.better)).isEmpty();
        case LosesAtOnce: return winnersAfter({*why.worse}) == QList{other};
        case LetsWin:
            return winnersAfter({*why.worse}).isEmpty() && winnersAfter({*why.worse, reason.number}) == QList{other};
        case FinishesTheirs: return comparesTruly(reason, 0, other, *why.worse, why.better);
        case NearsTheirs: return comparesTruly(reason, reason.number, other, *why.worse, why.better);
        }
        return false;
    }

    Prospect outcomeOf(const Continuation& calls) const {
        const QList<int> winners = winnersAfter(calls);
        if (winners.isEmpty() || !winnersAfter(calls.first(calls.size() - 1)).isEmpty())
            qFatal("A continuation does not stop at the end of the game");
        return winners.size() == 2 ? Prospect::Draw : winners.first() == position.turn ? Prospect::Win : Prospect::Loss;
    }
};

} // namespace

class CoachTest : public QObject {
    Q_OBJECT

private slots:
    void everyReasonAndContinuationIsTrueOfItsPosition() {
        Chance chance(1);
        QSet<Reason::Kind> seen;
        for (int game = 0; game < 60; ++game) {
            const Grid grid{game < 2 ? 5 : 4};
            const int cells = grid.cellCount();
            const Setup setup{Options().players,
                              {Card::shuffled(chance, grid, cells), Card::shuffled(chance, grid, cells)},
                              {2 + game % 3, game % 2},
                              Pool{cells}};
            const auto solver = OpenSolver::solve(Duel::in(Rules::viewOf(setup, {}, Viewer::room())));
            Witness witness{setup, Rules::start(setup), *solver};
            for (const int number : drawOrder(cells, chance)) {
                if (!witness.winnersAfter({}).isEmpty())
                    break;
                QList<Case> cases{caseFor(Rules::viewOf(setup, witness.position, Viewer::room()), number)};
                const Judgement judgement = judge(*solver, witness.position, number);
                if (judgement.slip) {
                    cases << judgement.slip->why;
                    QCOMPARE(witness.outcomeOf(judgement.slip->made), judgement.after);
                    QCOMPARE(witness.outcomeOf(judgement.slip->better), judgement.before);
                }
                for (const Case& why : std::as_const(cases)) {
                    for (const Reason& reason : why.reasons) {
                        QVERIFY(witness.holds(reason, why));
                        seen << reason.kind;
                    }
                }
                witness.position = *Rules::after(setup, witness.position, {number});
            }
        }
        QCOMPARE(seen.size(), 9);
    }

    void aSentenceSaysWhatItsReasonDoes() {
        using enum Reason::Kind;
        const Setup setup{Options().players, {Card(), Card()}};
        const auto words = [&](const Reason& reason) {
            return describe(reason, {0, 6, 20}, SeatedPlayers(setup.players, {Character::Cat, Character::Bear}),
                            Rules::viewOf(setup, {}, Viewer::room()));
        };
        QCOMPARE(words({Finishes, {0x108421}}), "6 finishes column 1 for you. 20 finishes none.");
        QCOMPARE(words({NearsTheirs, {0xF8000}, 1}),
                 "20 leaves row 4 just 1 call(s) short for Bear. 6 does that for none.");
        QCOMPARE(words({Nears, {0x111110}, 2}),
                 "6 leaves a diagonal just 2 call(s) short for you. 20 does that for none.");
        QCOMPARE(words({Forces, {}, 9}), "6 forces Bear to call 9. Any other call loses.");
        QCOMPARE(words({LetsWin, {}, 9}), "20 lets Bear win by calling 9.");
    }

    void aRoundSaysHowNearACardIsAndWhatToTeachAgain() {
        QCOMPARE(callsStillNeeded(Card(), {1, 2, 3, 4, 6}, 2), 4);
        Round round{{1, 2, 3, 4, 5}, 3};
        round.marks = {{1, 0b10001}, {2, 0b10000}};
        const Stumbles stumbles = stumblesIn(round, {{1, Card()}, {2, Card()}, {3, Card()}});
        QCOMPARE(stumbles.missed, (QList<Stumble>{{2, 2}, {1, 1}}));
        QCOMPARE(stumbles.wronglyMarked, (QList<Stumble>{{5, 2}}));
    }
};

MADANG_SUITE(CoachTest)
#include "coach_test.moc"
