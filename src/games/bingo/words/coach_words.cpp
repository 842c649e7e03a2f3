#include "games/bingo/words/coach_words.h"
#include "core/words/sentences.h"

namespace madang::bingo {
namespace {

struct CoachWords {
    Q_DECLARE_TR_FUNCTIONS(CoachWords)
};

QString nameOfLine(Marks line, Grid grid) {
    const int first = std::countr_zero(line);
    const int step = std::countr_zero(line & (line - 1)) - first;
    if (step == 1)
        return CoachWords::tr("row %1").arg(first / grid.side + 1);
    return step == grid.side ? CoachWords::tr("column %1").arg(first + 1) : CoachWords::tr("a diagonal");
}

/// Says what one call does to a seat's lines, and what its rival does.
QString compareLines(const Reason& reason, const QString& call, const std::optional<QString>& rival,
                     const QString& owner, Grid grid) {
    const bool finishes = reason.kind == Reason::Kind::Finishes || reason.kind == Reason::Kind::FinishesTheirs;
    const QString lines = reason.lines.size() == 1 ? nameOfLine(reason.lines.first(), grid)
                                                   : CoachWords::tr("%n line(s)", "that a call makes",
                                                                    static_cast<int>(reason.lines.size()));
    QString fact = (finishes ? CoachWords::tr("%1 finishes %2 for %3.")
                             : CoachWords::tr("%1 leaves %2 just %n call(s) short for %3.", nullptr, reason.number))
                       .arg(call, lines, owner);
    if (!rival)
        return fact;
    if (reason.rivalCount == 0)
        return runTogether(
            {fact,
             (finishes ? CoachWords::tr("%1 finishes none.") : CoachWords::tr("%1 does that for none.")).arg(*rival)});
    return runTogether(
        {fact, (finishes ? CoachWords::tr("%1 finishes only %2.") : CoachWords::tr("%1 does that for only %2."))
                   .arg(*rival, QString::number(reason.rivalCount))});
}

QStringList describeAll(const Case& why, const SeatedPlayers& seated, const View& view) {
    QStringList sentences;
    for (const Reason& reason : why.reasons)
        sentences << describe(reason, why, seated, view);
    return sentences;
}

} // namespace

QString describe(const Reason& reason, const Case& why, const SeatedPlayers& seated, const View& view) {
    using Kind = Reason::Kind;
    const QString better = view.pool.textOf(why.better);
    const std::optional<QString> worse = why.worse ? std::optional(view.pool.textOf(*why.worse)) : std::nullopt;
    const QString own = seated.object(why.seat);
    const QString other = seated.object(1 - why.seat);
    switch (reason.kind) {
    case Kind::Wins: return CoachWords::tr("%1 wins the game at once.").arg(better);
    case Kind::Finishes:
    case Kind::Nears: return compareLines(reason, better, worse, own, view.grid);
    case Kind::Forces:
        return CoachWords::tr("%1 forces %2 to call %3. Any other call loses.")
            .arg(better, other, view.pool.textOf(reason.number));
    case Kind::GivesLittle:
        return CoachWords::tr("It finishes no line for %1, and brings none within one call.").arg(other);
    case Kind::LosesAtOnce: return CoachWords::tr("%1 wins the game for %2.").arg(*worse, other);
    case Kind::LetsWin:
        return CoachWords::tr("%1 lets %2 win by calling %3.").arg(*worse, other, view.pool.textOf(reason.number));
    case Kind::FinishesTheirs:
    case Kind::NearsTheirs: break;
    }
    return compareLines(reason, *worse, better, other, view.grid);
}

QString describe(const Hint& hint, const SeatedPlayers& seated, const View& view) {
    QStringList sentences = describeAll(hint.why, seated.seenFrom(hint.why.seat), view);
    if (hint.advice.prospect)
        sentences << std::array{CoachWords::tr("The other side wins unless they make a mistake."),
                                CoachWords::tr("With best play, you cannot lose."),
                                CoachWords::tr("You will win if you make no mistakes.")}
                         .at(static_cast<int>(*hint.advice.prospect));
    else
        sentences << CoachWords::tr("You need about %n more call(s).", nullptr,
                                    qRound(hint.advice.expectedFinish) - view.position.called.size());
    return CoachWords::tr("Best call: %1.").arg(view.pool.textOf(hint.advice.number)) + '\n' + runTogether(sentences);
}

QString headlineOf(const Review& review) {
    const Judgement& judgement = review.judgementAt(review.index());
    if (judgement.slip)
        return judgement.before == Prospect::Win ? CoachWords::tr("A win slipped away")
                                                 : CoachWords::tr("A draw slipped away");
    return std::array{CoachWords::tr("Already lost"), CoachWords::tr("Still level"), CoachWords::tr("Still winning")}
        .at(static_cast<int>(judgement.before));
}

QString commentOn(const Review& review, const SeatedPlayers& seated) {
    const Judgement& judgement = review.judgementAt(review.index());
    const View view = review.view();
    const Call& call = review.callAt(review.index());
    if (judgement.slip && judgement.slip->why.reasons.isEmpty())
        return CoachWords::tr(
            "No short reason sets these two calls apart. Step through both rows under the cards to see how each goes on.");
    if (judgement.slip)
        return describeAll(judgement.slip->why, seated, view).join('\n');
    return std::array{
        CoachWords::tr("Against best play, no call could have saved the game for %2 here, not %1 either."),
        CoachWords::tr("After %1, best play still gives %2 a draw."),
        CoachWords::tr("After %1, best play still gives %2 a win.")}
        .at(static_cast<int>(judgement.before))
        .arg(view.pool.textOf(call.number), seated.object(call.seat));
}

QString labelOf(Review::Branch branch, const Review& review, const SeatedPlayers& seated) {
    const Pool pool = review.view().pool;
    const Call& call = review.callAt(review.index());
    if (branch == Review::Branch::Better)
        return CoachWords::tr("Better: %1").arg(pool.textOf(review.slip()->why.better));
    return seated.say(call.seat, {CoachWords::tr("You called %1"), CoachWords::tr("%1 called %2")},
                      pool.textOf(call.number));
}

QString outcomeOf(Review::Branch branch, const Review& review, const SeatedPlayers& seated) {
    const Judgement& judgement = review.judgementAt(review.index());
    const Prospect prospect = branch == Review::Branch::Better ? judgement.before : judgement.after;
    const int caller = review.callAt(review.index()).seat;
    if (prospect == Prospect::Draw)
        return CoachWords::tr("A draw, with best play");
    return CoachWords::tr("A win for %1, with best play")
        .arg(seated.object(prospect == Prospect::Win ? caller : 1 - caller));
}

} // namespace madang::bingo
