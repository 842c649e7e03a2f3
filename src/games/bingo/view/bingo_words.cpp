#include "games/bingo/view/bingo_words.h"

#include <QCoreApplication>

namespace madang::bingo {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(BingoWords)
};

} // namespace

QString explain(PlayedBy level) {
    switch (level) {
    case PlayedBy::Easy: return Words::tr("It calls any number at random.");
    case PlayedBy::Normal: return Words::tr("It works on its fullest line.");
    case PlayedBy::Hard: return Words::tr("It builds several lines at once.");
    default: break;
    }
    return Words::tr("With cards face up, it sees yours and is almost unbeatable.");
}

QString describe(const SeatedPlayers& seated, const Event& call) {
    const std::optional<int> before = call.before.linesOf(call.caller());
    const int lines = call.after.linesOf(call.caller()).value_or(0);
    const bool madeLine = before && lines > *before;
    if (call.caller() == personsSeat)
        return (madeLine ? Words::tr("You called %1: %n line(s)", nullptr, lines) : Words::tr("You called %1"))
            .arg(call.number);
    return (madeLine ? Words::tr("%1 called %2: %n line(s)", nullptr, lines) : Words::tr("%1 called %2"))
        .arg(seated.name(call.caller()))
        .arg(call.number);
}

QString describeWinners(const SeatedPlayers& seated, const View& end) {
    if (end.winners.size() > 1)
        return Words::tr("A draw");
    return end.winners.contains(personsSeat) ? Words::tr("Bingo! You win") : seated.victoryOf(computersSeat);
}

QString describe(const Advice& advice) {
    if (!advice.prospect)
        return Words::tr("Best call: %1. It finishes your card soonest, at call %L2 on average.")
            .arg(advice.number)
            .arg(advice.expectedFinish, 0, 'f', 1);
    switch (*advice.prospect) {
    case Prospect::Win: return Words::tr("Best call: %1. You can force a win.").arg(advice.number);
    case Prospect::Draw: return Words::tr("Best call: %1. It keeps at least a draw in hand.").arg(advice.number);
    case Prospect::Loss: break;
    }
    return Words::tr("Best call: %1. The computer can force a win, but it may slip.").arg(advice.number);
}

QString describe(const Slip& slip) {
    return (slip.before == Prospect::Win ? Words::tr("That gave away a win. Better: %1")
                                         : Words::tr("That gave away a draw. Better: %1"))
        .arg(slip.better);
}

QString describeLines(const View& end) {
    return Words::tr("Lines: you %1, the computer %2.").arg(*end.linesOf(personsSeat)).arg(*end.linesOf(computersSeat));
}

} // namespace madang::bingo
