#include "games/bingo/view/bingo_words.h"

#include <QCoreApplication>

namespace madang::bingo {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(BingoWords)
};

} // namespace

QString nameOf(Level level) {
    switch (level) {
    case Level::Easy: return Words::tr("Easy");
    case Level::Normal: return Words::tr("Normal");
    case Level::Hard: return Words::tr("Hard");
    case Level::Expert: break;
    }
    return Words::tr("Expert");
}

QString explain(Level level) {
    switch (level) {
    case Level::Easy: return Words::tr("It calls any number at random.");
    case Level::Normal: return Words::tr("It works on its fullest line.");
    case Level::Hard: return Words::tr("It builds several lines at once.");
    case Level::Expert: break;
    }
    return Words::tr("Face up, it sees your card and can almost never be beaten.");
}

QString describe(const Setup& setup, const Call& call) {
    const int lines = linesOf(setup, call.caller, call.after.called);
    const bool madeLine = (call.caller == Side::Player || !setup.hidden) &&
                          lines > linesOf(setup, call.caller, call.after.called.without(call.number));
    if (call.caller == Side::Player)
        return (madeLine ? Words::tr("You called %1: %n line(s)", nullptr, lines) : Words::tr("You called %1"))
            .arg(call.number);
    return (madeLine ? Words::tr("Computer called %1: %n line(s)", nullptr, lines) : Words::tr("Computer called %1"))
        .arg(call.number);
}

QString describe(Outcome outcome) {
    if (outcome == Outcome::Draw)
        return Words::tr("A draw");
    return outcome == Outcome::PlayerWon ? Words::tr("Bingo! You win") : Words::tr("The computer wins");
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

QString describeLines(const Setup& setup, Numbers called) {
    return Words::tr("Lines: you %1, the computer %2.")
        .arg(linesOf(setup, Side::Player, called))
        .arg(linesOf(setup, Side::Computer, called));
}

} // namespace madang::bingo
