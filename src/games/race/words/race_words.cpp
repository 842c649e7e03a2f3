#include "games/race/words/race_words.h"
#include "core/words/sentences.h"

namespace madang::race {
namespace {

struct RaceWords {
    Q_DECLARE_TR_FUNCTIONS(RaceWords)
};

} // namespace

QString nameOf(Square kind) {
    switch (kind) {
    case Square::Wheel: return RaceWords::tr("Lucky wheel");
    case Square::Mine: return RaceWords::tr("Mine");
    case Square::Pause: return RaceWords::tr("Pause");
    case Square::Tunnel: return RaceWords::tr("Time tunnel");
    case Square::Plain: break;
    }
    return {};
}

QString ruleOf(Square kind) {
    switch (kind) {
    case Square::Wheel: return RaceWords::tr("Swap or bomb");
    case Square::Mine: return RaceWords::tr("Back 6");
    case Square::Pause: return RaceWords::tr("Miss a turn");
    case Square::Tunnel: return RaceWords::tr("Forward 10");
    case Square::Plain: break;
    }
    return {};
}

QString describeChoice(const SeatedPlayers& seated, const Position& position, Move choice, HouseRules rules) {
    const Position after = *moved(position, choice, rules);
    const bool swaps = choice.kind == Move::Kind::Swap;
    const int seat = swaps ? *position.chooser : choice.value;
    return (swaps ? RaceWords::tr("Swap with %1") : RaceWords::tr("Bomb %1")).arg(seated.object(choice.value)) + '\n' +
           QString("%1: %2 → %3")
               .arg(seated.name(seat), QString::number(position.squares[seat]), QString::number(after.squares[seat]));
}

QString explainBestChoice(const SeatedPlayers& seated, const Position& position, const Odds& odds) {
    const int own = *position.chooser;
    const Move best = odds.bestChoice(position);
    const auto after = [&](Move choice) { return *moved(position, choice, odds.rules()); };
    const QString other = seated.object(best.value);
    const int lead = position.squares[best.value] - position.squares[own];
    const int loss = position.squares[best.value] - after(best).squares[best.value];
    QStringList sentences;
    if (best.kind == Move::Kind::Swap && lead > 0)
        sentences
            << RaceWords::tr("Swap with %1: you gain %n square(s), and they lose as many.", nullptr, lead).arg(other);
    else if (best.kind == Move::Kind::Swap)
        sentences << RaceWords::tr("Swap with %1: square %2 has the better road ahead.")
                         .arg(other, QString::number(position.squares[best.value]));
    else if (loss == 0)
        sentences << RaceWords::tr("Bomb %1. They are on 0, so nothing happens, but you have to choose something.")
                         .arg(other);
    else
        sentences << RaceWords::tr("Bomb %1: they lose %n square(s).", nullptr, loss).arg(other);
    if (best.kind == Move::Kind::Bomb && lead != 0)
        sentences << (lead < 0 ? RaceWords::tr("A swap would send you back %n square(s).", nullptr, -lead)
                               : RaceWords::tr("A swap would gain you only %n square(s).", nullptr, lead));
    if (position.seats == 2) {
        const Move second{best.kind == Move::Kind::Swap ? Move::Kind::Bomb : Move::Kind::Swap, best.value};
        sentences << RaceWords::tr("Your chance to win is then %1%, and otherwise %2%.")
                         .arg(qRound(100 * odds.chanceOf(own, after(best))))
                         .arg(qRound(100 * odds.chanceOf(own, after(second))));
    }
    return runTogether(sentences);
}

QString recap(const QList<Effect>& effects) {
    int leadChanges = 0;
    std::optional<qsizetype> leader;
    for (const Effect& effect : effects) {
        const QList<int> places = placesOf(effect.after.scores());
        if (places.count(1) > 1)
            continue;
        leadChanges += leader && leader != places.indexOf(1) ? 1 : 0;
        leader = places.indexOf(1);
    }
    const auto countOf = [&](Effect::Kind kind) {
        return static_cast<int>(std::ranges::count(effects, kind, &Effect::kind));
    };
    return QStringList{RaceWords::tr("The lead changed %n time(s)", nullptr, leadChanges),
                       RaceWords::tr("%n bomb(s)", nullptr, countOf(Effect::Kind::Bomb)),
                       RaceWords::tr("%n swap(s)", nullptr, countOf(Effect::Kind::Swap))}
        .join(" · ");
}

QString describeSquare(int square) {
    if (square == 0)
        return RaceWords::tr("Start. Nobody is sent back from here.");
    if (square == finish)
        return RaceWords::tr("Finish. The first to get here wins.");
    if (track[square] == Square::Plain)
        return RaceWords::tr("Square %1").arg(square);
    return RaceWords::tr("Square %1 · %2: %3")
        .arg(QString::number(square), nameOf(track[square]), ruleOf(track[square]));
}

QString describe(const SeatedPlayers& seated, const Effect& effect) {
    const int seat = effect.seat;
    const QString square = QString::number(effect.after.squares[seat]);
    switch (effect.kind) {
    case Effect::Kind::Walk:
        return seated.say(seat,
                          {RaceWords::tr("You roll %1 and go to %2."), RaceWords::tr("%1 rolls %2 and goes to %3.")},
                          QString::number(effect.value), square);
    case Effect::Kind::SentBack:
        return seated.say(
            seat, {RaceWords::tr("You are bumped back to %1."), RaceWords::tr("%1 is bumped back to %2.")}, square);
    case Effect::Kind::Mine:
        return seated.say(
            seat, {RaceWords::tr("You hit a mine: back to %1."), RaceWords::tr("%1 hits a mine: back to %2.")}, square);
    case Effect::Kind::Tunnel:
        return seated.say(
            seat, {RaceWords::tr("You take the tunnel to %1."), RaceWords::tr("%1 takes the tunnel to %2.")}, square);
    case Effect::Kind::Pause:
        return seated.say(seat, {RaceWords::tr("You must miss a turn."), RaceWords::tr("%1 must miss a turn.")});
    case Effect::Kind::Wheel:
        return seated.say(seat,
                          {RaceWords::tr("You reach the lucky wheel."), RaceWords::tr("%1 reaches the lucky wheel.")});
    case Effect::Kind::Swap:
        return seated.say(seat, {RaceWords::tr("You swap places with %1."), RaceWords::tr("%1 swaps places with %2.")},
                          seated.object(effect.value));
    case Effect::Kind::Bomb:
        return seated.say(seat, {RaceWords::tr("You bomb %1 back to %2."), RaceWords::tr("%1 bombs %2 back to %3.")},
                          seated.object(effect.value), QString::number(effect.after.squares[effect.value]));
    case Effect::Kind::MissedTurn: break;
    }
    return seated.say(seat, {RaceWords::tr("You sit this turn out."), RaceWords::tr("%1 sits this turn out.")});
}

QStringList describe(const SeatedPlayers& seated, const Event& event) {
    QStringList lines;
    for (const Effect& effect : event.effects)
        lines << describe(seated, effect);
    return lines;
}

} // namespace madang::race
