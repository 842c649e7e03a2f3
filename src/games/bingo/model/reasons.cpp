#include "games/bingo/model/reasons.h"

namespace madang::bingo {
namespace {

using ReasonKind = Reason::Kind;

/// The lines through the entry that lack so many marks once it is called.
QList<Marks> linesLacking(int missing, const Card& card, Numbers called, int number) {
    const Marks marks = card.marks(called.with(number));
    QList<Marks> lines;
    for (const Marks line : card.grid().lines()) {
        if ((line >> *card.cellOf(number) & 1) != 0 && std::popcount(line & ~marks) == missing)
            lines << line;
    }
    return lines;
}

/// The fullest kind of line of which the two calls make a different number, if it is the one call that makes more.
std::optional<Reason> moreLines(const Card& card, Numbers called, int one, int other, std::array<ReasonKind, 2> kinds) {
    for (int missing = 0; missing < card.grid().side; ++missing) {
        const QList<Marks> lines = linesLacking(missing, card, called, one);
        const auto rivals = static_cast<int>(linesLacking(missing, card, called, other).size());
        if (lines.size() > rivals)
            return Reason{kinds.at(missing == 0 ? 0 : 1), lines, missing, rivals};
        if (lines.size() < rivals)
            break;
    }
    return std::nullopt;
}

bool hasWon(const OpenSolver& solver, int seat, Numbers called) {
    return solver.duel().isOver(called) && solver.prospectOf(seat, called) == Prospect::Win;
}

QList<int> callsWhere(const OpenSolver& solver, Numbers called, const std::function<bool(Numbers)>& holds) {
    QList<int> numbers;
    for (int number = 1; number <= solver.duel().grid().cellCount() && !solver.duel().isOver(called); ++number) {
        if (!called.contains(number) && holds(called.with(number)))
            numbers << number;
    }
    return numbers;
}

std::optional<Reason> reasonFor(const OpenSolver& solver, Numbers called, const Case& calls) {
    const Numbers after = called.with(calls.better);
    const Card& card = solver.duel().cards.at(calls.seat);
    if (hasWon(solver, calls.seat, after))
        return Reason{ReasonKind::Wins, linesLacking(0, card, called, calls.better)};
    std::optional<Reason> lines =
        moreLines(card, called, calls.better, *calls.worse, {ReasonKind::Finishes, ReasonKind::Nears});
    if (lines && lines->number <= 1)
        return lines;
    const QList<int> saving =
        callsWhere(solver, after, [&](Numbers next) { return solver.prospectOf(calls.seat, next) != Prospect::Win; });
    const bool hasChoice = card.grid().cellCount() - after.size() > 1;
    return saving.size() == 1 && hasChoice ? std::optional(Reason{ReasonKind::Forces, {}, saving.first()}) : lines;
}

std::optional<Reason> reasonAgainst(const OpenSolver& solver, Numbers called, const Case& calls) {
    const int other = 1 - calls.seat;
    const Numbers after = called.with(*calls.worse);
    const Card& card = solver.duel().cards.at(other);
    if (hasWon(solver, other, after))
        return Reason{ReasonKind::LosesAtOnce, linesLacking(0, card, called, *calls.worse)};
    const QList<int> winning = callsWhere(solver, after, [&](Numbers next) { return hasWon(solver, other, next); });
    if (!winning.isEmpty())
        return Reason{ReasonKind::LetsWin, linesLacking(0, card, after, winning.first()), winning.first()};
    return moreLines(card, called, *calls.worse, calls.better, {ReasonKind::FinishesTheirs, ReasonKind::NearsTheirs});
}

} // namespace

Case caseBetween(const OpenSolver& solver, const Position& position, int better, int worse) {
    Case calls{position.turn, better, worse};
    for (const std::optional<Reason>& reason :
         {reasonFor(solver, position.called.small(), calls), reasonAgainst(solver, position.called.small(), calls)}) {
        if (reason)
            calls.reasons << *reason;
    }
    return calls;
}

Case caseFor(const View& view, int number) {
    const int seat = view.position.turn;
    const Numbers called = view.position.called.small();
    const Card& card = *view.cards[seat];
    int missing = 0;
    while (linesLacking(missing, card, called, number).isEmpty())
        ++missing;
    const QList<Marks> lines = linesLacking(missing, card, called, number);
    Case call{seat, number, {}, {{missing == 0 ? ReasonKind::Finishes : ReasonKind::Nears, lines, missing}}};
    if (const std::optional<Card>& theirs = view.cards[1 - seat]; theirs &&
                                                                  linesLacking(0, *theirs, called, number).isEmpty() &&
                                                                  linesLacking(1, *theirs, called, number).isEmpty())
        call.reasons.append({ReasonKind::GivesLittle});
    return call;
}

} // namespace madang::bingo
