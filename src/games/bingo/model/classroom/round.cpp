#include "games/bingo/model/classroom/round.h"

namespace madang::bingo {
namespace {

/// After a step back, a claim counts as made on the present call at the latest.
std::optional<int> callClaimedOn(const Round& round, int card) {
    const auto claim = std::ranges::find(round.claims, card, &Claim::card);
    return claim == round.claims.end() ? std::nullopt : std::optional(std::min(claim->call, round.presentCall()));
}

Marks marksOn(const Round& round, const NumberedCard& own) {
    return round.marks.value(own.number) | own.card.marks(Called());
}

bool mayClaim(const ClassSet& set, const Round& round, const NumberedCard& own) {
    return own.card.grid().fullLines(marksOn(round, own)) >= set.target &&
           callClaimedOn(round, own.number) != round.presentCall() && verdictOn(set, round, own) != ClaimVerdict::Right;
}

bool nextHasClue(const ClassSet& set, const Round& round) {
    return !set.pool.clueOf(round.order[round.called]).isEmpty();
}

} // namespace

Round advanced(const ClassSet& set, Round round) {
    if (round.isOver())
        return round;
    round.showsClue = !round.showsClue && nextHasClue(set, round);
    round.called += round.showsClue ? 0 : 1;
    return round;
}

Round steppedBack(const ClassSet& set, Round round) {
    round.called -= round.showsClue ? 0 : 1;
    round.showsClue = !round.showsClue && nextHasClue(set, round);
    return round;
}

std::optional<Round> afterChoice(const ClassSet& set, Round round, const NumberedCard& own, PupilChoice choice) {
    if (choice.kind == PupilChoice::Kind::Claim) {
        if (!mayClaim(set, round, own))
            return std::nullopt;
        round.claims.removeIf([&](const Claim& claim) { return claim.card == own.number; });
        round.claims.append({own.number, round.presentCall()});
        return round;
    }
    if (choice.cell < 0 || choice.cell >= own.card.grid().cellCount())
        return std::nullopt;
    const Marks cell = Marks{1} << choice.cell;
    Marks& marks = round.marks[own.number];
    marks = choice.kind == PupilChoice::Kind::Mark ? marks | cell : marks & ~cell;
    return round;
}

ClaimVerdict verdictOn(const ClassSet& set, const Round& round, const NumberedCard& own) {
    const std::optional<int> call = callClaimedOn(round, own.number);
    if (!call)
        return ClaimVerdict::None;
    if (*call > round.called)
        return ClaimVerdict::Waiting;
    return winningCall(own.card, round.order.first(*call), set.target) ? ClaimVerdict::Right : ClaimVerdict::Wrong;
}

ClassView viewOf(const ClassSet& set, const Round& round) {
    return {set.title, set.pool, set.target, round.calls(),
            round.showsClue ? std::optional(set.pool.clueOf(round.order[round.called])) : std::nullopt};
}

PupilView viewOf(const ClassSet& set, const Round& round, const NumberedCard& own) {
    return {viewOf(set, round),
            own,
            marksOn(round, own),
            verdictOn(set, round, own),
            callClaimedOn(round, own.number) == round.presentCall(),
            mayClaim(set, round, own)};
}

QJsonObject Round::toJson() const {
    return {{"order", json::arrayOf(order)},
            {"called", called},
            {"showsClue", showsClue},
            {"marks", json::arrayOf(marks.keys(),
                                    [this](int card) {
                                        return QJsonArray{card, static_cast<int>(marks[card])};
                                    })},
            {"shouts", json::arrayOf(claims, [](const Claim& claim) {
                 return QJsonArray{claim.card, claim.call};
             })}};
}

Round Round::fromJson(const QJsonValue& value, int poolSize) {
    Round round{json::listOf(json::array(value["order"], poolSize, poolSize),
                             [=](const QJsonValue& number) { return json::integer(number, 1, poolSize); }),
                json::integer(value["called"], 0, poolSize), json::boolean(value["showsClue"])};
    for (const QJsonValue each : value["marks"].toArray())
        round.marks[json::integer(each[0], 1, INT_MAX)] = json::integer(each[1], 0, (1 << mostCells) - 1);
    for (const QJsonValue each : value["shouts"].toArray())
        round.claims.append({json::integer(each[0], 1, INT_MAX), json::integer(each[1], 0, poolSize)});
    json::require(!round.isOver() || !round.showsClue);
    return round;
}

} // namespace madang::bingo
