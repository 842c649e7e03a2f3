#include "bingo/view/bingo_words.h"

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
    case Level::Hard: break;
    }
    return Words::tr("Hard");
}

QString explain(Level level) {
    switch (level) {
    case Level::Easy: return Words::tr("It calls any number at random.");
    case Level::Normal: return Words::tr("It works on its fullest line.");
    case Level::Hard: break;
    }
    return Words::tr("It builds several lines at once.");
}

QString describe(const Setup& setup, const Call& call) {
    const int lines = linesOf(setup, call.caller, call.after.called);
    const bool madeLine = lines > linesOf(setup, call.caller, call.after.called.without(call.number));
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

QString describeLines(const Setup& setup, Numbers called) {
    return Words::tr("Lines: you %1, the computer %2.")
        .arg(linesOf(setup, Side::Player, called))
        .arg(linesOf(setup, Side::Computer, called));
}

} // namespace madang::bingo
