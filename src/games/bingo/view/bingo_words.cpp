#include "games/bingo/view/bingo_words.h"

#include <QCoreApplication>

namespace madang::bingo {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(BingoWords)
};

} // namespace

int rowOf(PlayedBy level) {
    return static_cast<int>(std::ranges::find(allLevels, level) - allLevels.begin());
}

QString explain(PlayedBy level) {
    switch (level) {
    case PlayedBy::Easy: return Words::tr("It calls any number at random.");
    case PlayedBy::Normal: return Words::tr("It works on its fullest line.");
    case PlayedBy::Hard: return Words::tr("It builds several lines at once.");
    default: break;
    }
    return Words::tr("With cards face up, it sees yours and is almost unbeatable.");
}

QString explainMissingExpert() {
    return Words::tr(
        "The Expert, its hints and the review need two players whose cards hold all the same numbers or words.");
}

QString describe(const SeatedPlayers& seated, const Event& call) {
    QStringList parts{seated.say(
        call.caller(),
        {Words::tr("You called %1"), Words::tr("%1 called %2", "a computer"), Words::tr("%1 called %2", "a person")},
        call.after.pool.textOf(call.number))};
    for (const int seat : call.seatsWithNewLines())
        parts << Words::tr("%1: %n line(s)", nullptr, *call.after.linesOf(seat)).arg(seated.name(seat));
    return parts.join(" · ");
}

QString describeLines(const SeatedPlayers& seated, const View& view) {
    QStringList parts;
    for (int seat = 0; seat < seated.size(); ++seat)
        parts << Words::tr("%1: %n line(s)", nullptr, *view.linesOf(seat)).arg(seated.name(seat));
    return parts.join(" · ");
}

QString describe(const Advice& advice, const View& view) {
    const Gain gain = gainOf(view, view.position.turn, advice.number);
    const QString entry = view.pool.textOf(advice.number);
    if (gain.kind == Gain::Kind::Finishes)
        return Words::tr("Best call: %1. It finishes your card!").arg(entry);
    const QString reason =
        gain.kind == Gain::Kind::MakesLine
            ? Words::tr("Best call: %1. It completes your line number %2.").arg(entry, QString::number(gain.lines))
        : gain.kind == Gain::Kind::LeavesOneShort
            ? Words::tr("Best call: %1. The green line then needs only one more.").arg(entry)
            : Words::tr("Best call: %1. It builds on the green cells.").arg(entry);
    if (!advice.prospect)
        return reason + '\n' +
               Words::tr("You need about %n more call(s).", nullptr,
                         qRound(advice.expectedFinish) - view.position.called.size());
    return reason + '\n' +
           std::array{Words::tr("The other side can force a win, but may slip."),
                      Words::tr("With best play, you cannot lose."), Words::tr("You can force a win.")}
               .at(static_cast<int>(*advice.prospect));
}

QString describe(const SeatedPlayers& seated, const Slip& slip, const Gain& gain, const Pool& pool) {
    const QString other = seated.object(gain.seat);
    const QString reason = gain.kind == Gain::Kind::Builds ? Words::tr("This helped %1 on the green cells.").arg(other)
                           : gain.kind == Gain::Kind::LeavesOneShort
                               ? Words::tr("This left %1 one call short of the green line.").arg(other)
                               : Words::tr("This gave %1 line number %2.").arg(other, QString::number(gain.lines));
    return reason + '\n' +
           (slip.before == Prospect::Win ? Words::tr("That gave away a win. Better: %1")
                                         : Words::tr("That gave away a draw. Better: %1"))
               .arg(pool.textOf(slip.better));
}

QString titleOf(const ClassSet& set) {
    return set.title.isEmpty() ? Words::tr("Class Bingo") : set.title;
}

QString describeLength(const ClassSet& set) {
    return Words::tr("With these cards, the first pupil wins after about %n call(s).", nullptr, callsToFirstWin(set));
}

QString classSetFilter() {
    return Words::tr("Bingo sets (*.bingo)");
}

} // namespace madang::bingo
