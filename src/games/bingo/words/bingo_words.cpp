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
    QStringList parts{seated.say(call.caller(),
                                 {BingoWords::tr("You called %1"), BingoWords::tr("%1 called %2", "a computer"),
                                  BingoWords::tr("%1 called %2", "a person")},
                                 call.after.pool.textOf(call.number))};
    for (const int seat : call.seatsWithNewLines())
        parts << BingoWords::tr("%1: %n line(s)", nullptr, *call.after.linesOf(seat)).arg(seated.name(seat));
    return parts.join(" · ");
}

QString describeLines(const SeatedPlayers& seated, const View& view) {
    QStringList parts;
    for (int seat = 0; seat < seated.size(); ++seat)
        parts << BingoWords::tr("%1: %n line(s)", nullptr, *view.linesOf(seat)).arg(seated.name(seat));
    return parts.join(" · ");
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

QString describe(const Advice& advice, const View& view) {
    const Gain gain = gainOf(view, view.position.turn, advice.number);
    const QString entry = view.pool.textOf(advice.number);
    if (gain.kind == Gain::Kind::Finishes)
        return BingoWords::tr("Best call: %1. It finishes your card!").arg(entry);
    const QString reason =
        gain.kind == Gain::Kind::MakesLine
            ? BingoWords::tr("Best call: %1. It completes your line number %2.").arg(entry, QString::number(gain.lines))
        : gain.kind == Gain::Kind::LeavesOneShort
            ? BingoWords::tr("Best call: %1. The green line then needs only one more.").arg(entry)
            : BingoWords::tr("Best call: %1. It builds on the green cells.").arg(entry);
    if (!advice.prospect)
        return reason + '\n' +
               BingoWords::tr("You need about %n more call(s).", nullptr,
                              qRound(advice.expectedFinish) - view.position.called.size());
    return reason + '\n' +
           std::array{BingoWords::tr("The other side can force a win, but may slip."),
                      BingoWords::tr("With best play, you cannot lose."), BingoWords::tr("You can force a win.")}
               .at(static_cast<int>(*advice.prospect));
}

QString describe(const SeatedPlayers& seated, const Slip& slip, const Gain& gain, const Pool& pool) {
    const QString other = seated.object(gain.seat);
    const QString reason = gain.kind == Gain::Kind::Builds
                               ? BingoWords::tr("This helped %1 on the green cells.").arg(other)
                           : gain.kind == Gain::Kind::LeavesOneShort
                               ? BingoWords::tr("This left %1 one call short of the green line.").arg(other)
                               : BingoWords::tr("This gave %1 line number %2.").arg(other, QString::number(gain.lines));
    return reason + '\n' +
           (slip.before == Prospect::Win ? BingoWords::tr("That gave away a win. Better: %1")
                                         : BingoWords::tr("That gave away a draw. Better: %1"))
               .arg(pool.textOf(slip.better));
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
