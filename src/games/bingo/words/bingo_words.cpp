#include "games/bingo/words/bingo_words.h"

#include <QCoreApplication>

namespace madang::bingo {
namespace {

struct BingoWords {
    Q_DECLARE_TR_FUNCTIONS(BingoWords)
};

} // namespace

QString explain(PlayedBy level) {
    switch (level) {
    case PlayedBy::Easy: return BingoWords::tr("It calls any number at random.");
    case PlayedBy::Normal: return BingoWords::tr("It works on its fullest line.");
    case PlayedBy::Hard: return BingoWords::tr("It builds several lines at once.");
    default: break;
    }
    return BingoWords::tr("With cards face up, it sees yours and is almost unbeatable.");
}

QString explainMissingExpert() {
    return BingoWords::tr(
        "The Expert, its hints and the review need two players whose cards hold all the same numbers or words.");
}

QString describe(const SeatedPlayers& seated, const Event& call) {
    QStringList parts{seated.say(call.caller(), {BingoWords::tr("You called %1"), BingoWords::tr("%1 called %2")},
                                 call.after.pool.textOf(call.number))};
    for (const int seat : call.seatsWithNewLines())
        parts << BingoWords::tr("%1: %n line(s)", nullptr, *call.after.linesOf(seat)).arg(seated.name(seat));
    return parts.join(" · ");
}

QString describeLines(const SeatedPlayers& seated, const View& view) {
    QStringList parts;
    for (int seat = 0; seat < seated.size(); ++seat)
        parts << BingoWords::tr("%1: %n line(s)", nullptr, *view.linesOf(seat)).arg(seated.name(seat));
    if (view.winners.size() < 2)
        return parts.join(" · ");
    return BingoWords::tr("One call took them to the %n line(s) needed. More do not count.", nullptr,
                          view.terms.target) +
           '\n' + parts.join(" · ");
}

QString verdictOn(const SeatedPlayers& seated, const View& view) {
    if (view.winners.size() == view.players.size())
        return BingoWords::tr("A draw");
    if (view.winners.size() == 1 && seated.isYou(view.winners.first()))
        return BingoWords::tr("Bingo! You win");
    return seated.verdictOn(view.scores());
}

QString askForCall(const Pool& pool) {
    return pool.hasWords() ? BingoWords::tr("Pick a word to call.") : BingoWords::tr("Pick a number to call.");
}

QString classTitle(const QString& typed) {
    return typed.isEmpty() ? BingoWords::tr("Class Bingo") : typed;
}

QString describeLength(const ClassSet& set) {
    return BingoWords::tr("With these cards, the first pupil wins after about %n call(s).", nullptr,
                          callsToFirstWin(set));
}

QString classSetFilter() {
    return BingoWords::tr("Bingo sets (*.bingo)");
}

} // namespace madang::bingo
