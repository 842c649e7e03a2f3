#include "games/dice/words/dice_words.h"

namespace madang::dice {
namespace {

struct DiceWords {
    Q_DECLARE_TR_FUNCTIONS(DiceWords)
};

QString digits(Value value) {
    return QString::number(value.number());
}

QString describeMove(const SeatedPlayers& seated, const Event& event) {
    const int seat = event.before.toMove();
    const QString value = digits(event.shown);
    switch (event.kind) {
    case Choice::Kind::Claim:
        return seated.say(seat, {DiceWords::tr("You claim %1."), DiceWords::tr("%1 claims %2.")}, value);
    case Choice::Kind::Doubt: return seated.say(seat, {DiceWords::tr("You doubt it."), DiceWords::tr("%1 doubts it.")});
    case Choice::Kind::Believe: break;
    }
    return seated.say(seat, {DiceWords::tr("You believe it, and roll."), DiceWords::tr("%1 believes it, and rolls.")});
}

QString describeResult(const SeatedPlayers& seated, const Event& event) {
    const int gain = event.claimersGain();
    const int n = std::abs(gain);
    const int payer = gain < 0 ? event.before.claimer : event.before.answerer();
    const QString payee = seated.object(gain < 0 ? event.before.answerer() : event.before.claimer);
    const QString roll = digits(event.shown);
    const QString claim = digits(*event.before.claim);
    if (gain == 0) {
        return (event.shown == event.before.claim
                    ? DiceWords::tr("The roll of %1 matches the claim of %2, so nobody pays.")
                    : DiceWords::tr("The roll of %1 beats the claim of %2, so nobody pays."))
            .arg(roll, claim);
    }

    SeatedPlayers::Forms forms;
    if (event.kind == Choice::Kind::Doubt && gain < 0) {
        forms = {DiceWords::tr("You pay %n point(s) to %1: the roll was %2, so %3 was a bluff.", nullptr, n),
                 DiceWords::tr("%1 pays %n point(s) to %2: the roll was %3, so %4 was a bluff.", nullptr, n)};
    } else if (event.kind == Choice::Kind::Doubt) {
        forms = {DiceWords::tr("You pay %n point(s) to %1: the roll was %2, so %3 was no bluff.", nullptr, n),
                 DiceWords::tr("%1 pays %n point(s) to %2: the roll was %3, so %4 was no bluff.", nullptr, n)};
    } else if (gain > 0) {
        forms = {DiceWords::tr("You rolled %2 and needed %3, so you give %1 %n point(s).", nullptr, n),
                 DiceWords::tr("%1 rolled %3 and needed %4, and so gives %2 %n point(s).", nullptr, n)};
    } else {
        forms = {DiceWords::tr("You said %3, and %1 rolled %2, which is higher. You give %1 %n point(s).", nullptr, n),
                 DiceWords::tr("%1 said %4, and %2 rolled %3, which is higher. %1 gives %2 %n point(s).", nullptr, n)};
    }
    return seated.say(payer, forms, payee, roll, claim);
}

} // namespace

QString nameOf(Value value) {
    return value.isDouble() ? DiceWords::tr("%1 · doubles").arg(value.number()) : digits(value);
}

QString stampOf(const Event& answer) {
    if (answer.kind == Choice::Kind::Doubt)
        return answer.claimersGain() < 0 ? DiceWords::tr("BLUFF!") : DiceWords::tr("NO BLUFF!");
    if (answer.shown < answer.before.claim)
        return DiceWords::tr("TOO LOW!");
    return answer.shown == answer.before.claim ? DiceWords::tr("THE SAME!") : DiceWords::tr("HIGHER!");
}

QString describeStakes(Choice::Kind answer, Value claim, BeatenClaim rule) {
    QList<int> wins;
    QList<int> losses;
    for (const Value roll : allValues) {
        const int gain =
            -(answer == Choice::Kind::Doubt ? gainWhenDoubted(roll, claim) : gainWhenBelieved(claim, roll, rule));
        if (gain != 0)
            (gain > 0 ? wins : losses).append(std::abs(gain));
    }
    const auto rangeOf = [](const QList<int>& points) {
        const auto [low, high] = std::ranges::minmax(points);
        return low == high ? QString::number(low) : QString("%1–%2").arg(low).arg(high);
    };
    if (wins.isEmpty())
        return losses.isEmpty() ? DiceWords::tr("Nothing to win or lose")
                                : DiceWords::tr("Nothing to win, and you could lose %1").arg(rangeOf(losses));
    if (losses.isEmpty())
        return DiceWords::tr("Nothing to lose, and you could win %1").arg(rangeOf(wins));
    return DiceWords::tr("You could win %1, or lose %2").arg(rangeOf(wins), rangeOf(losses));
}

QString tellStory(const SeatedPlayers& seated, const QList<Event>& events) {
    QList<Event> caught = events;
    caught.removeIf([](const Event& event) { return event.kind != Choice::Kind::Doubt || event.claimersGain() > 0; });
    if (caught.isEmpty())
        return DiceWords::tr("No bluff was caught.");
    const Event boldest = std::ranges::max(
        caught, {}, [](const Event& event) { return event.before.claim->rank() - event.shown.rank(); });
    // The lower a claim, the harder it is to see through.
    const Event best = std::ranges::min(
        caught, {}, [](const Event& event) { return std::pair(event.claimersGain(), *event.before.claim); });
    return DiceWords::tr("Boldest bluff: %1, who said %2 and had %3.")
               .arg(seated.name(boldest.before.claimer), digits(*boldest.before.claim), digits(boldest.shown)) +
           '\n' +
           DiceWords::tr("Best catch: %1, who knew that %2 was a bluff.")
               .arg(seated.name(best.before.answerer()), digits(*best.before.claim));
}

QString describeClaimer(const SeatedPlayers& seated, int seat) {
    return seated.say(seat, {DiceWords::tr("You claim"), DiceWords::tr("%1 claims")});
}

QStringList describe(const SeatedPlayers& seated, const Event& event) {
    if (event.kind == Choice::Kind::Claim)
        return {describeMove(seated, event)};
    return {describeMove(seated, event), describeResult(seated, event)};
}

} // namespace madang::dice
