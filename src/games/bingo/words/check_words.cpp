#include "games/bingo/words/check_words.h"

#include <QCoreApplication>

namespace madang::bingo {
namespace {

struct CheckWords {
    Q_DECLARE_TR_FUNCTIONS(CheckWords)
};

QString listOf(const QList<Stumble>& stumbles, const Pool& pool) {
    QStringList entries;
    for (const Stumble& stumble : stumbles.mid(0, 5))
        entries << CheckWords::tr("%1 (%n pupil(s))", nullptr, stumble.pupils).arg(pool.textOf(stumble.number));
    return entries.isEmpty() ? CheckWords::tr("none") : entries.join(", ");
}

} // namespace

Check checkOf(int number, const Classroom& classroom, const ClassSession& session) {
    using Result = Check::Result;
    if (number < 1 || number > classroom.cardCount())
        return {number, Result::NoSuchCard, CheckWords::tr("There is no card %1.").arg(number)};
    const Card card = classroom.cardNumbered(number);
    const QList<int> calls = classroom.round().calls();
    const int target = classroom.set()->target;
    const Guest* pupil = session.pupilWith(number);
    const QString owner = pupil ? pupil->name : QString();
    const std::optional<int> since = winningCall(card, calls, target);
    if (since && classroom.verdictOnCard(number) != ClaimVerdict::Waiting)
        return {number, Result::Bingo,
                CheckWords::tr("Card %1: Bingo! It won after %n call(s).", nullptr, *since).arg(number), owner};
    if (classroom.round().showsClue)
        return {number, Result::Waiting, CheckWords::tr("Card %1: show the answer to this clue first.").arg(number),
                owner};
    const int lines = card.linesAfter(Called::of(calls));
    return {number, Result::NotYet,
            CheckWords::tr("Card %1: not yet. It has %n line(s) of %2.", nullptr, lines).arg(number).arg(target),
            owner};
}

QString describeProgress(const ClassView& round) {
    const qsizetype call = round.calls.size() + (round.clue ? 1 : 0);
    return (call == 0 ? CheckWords::tr("Not started")
                      : CheckWords::tr("Call %1 of %2", "for a class").arg(call).arg(round.pool.size())) +
           " · " + CheckWords::tr("%n line(s) to win", nullptr, round.target);
}

QString describeNearness(const PupilView& view) {
    const int needed = callsStillNeeded(view.own.card, view.round.calls, view.round.target);
    if (needed > 0)
        return CheckWords::tr("%n call(s) from Bingo", nullptr, needed);
    return view.verdict == ClaimVerdict::Right ? CheckWords::tr("Bingo!")
                                               : CheckWords::tr("Has Bingo, but has not said so");
}

QString describe(const Stumbles& stumbles, const Pool& pool) {
    return CheckWords::tr("Most often missed: %1").arg(listOf(stumbles.missed, pool)) + '\n' +
           CheckWords::tr("Most often marked wrongly: %1").arg(listOf(stumbles.wronglyMarked, pool));
}

} // namespace madang::bingo
