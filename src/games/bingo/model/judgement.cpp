#include "games/bingo/model/judgement.h"

namespace madang::bingo {
namespace {

/// The winner ends the game when they can, and the loser does not end it for them.
int plainestCall(const OpenSolver& solver, int seat, Numbers called) {
    const Prospect prospect = solver.prospectOf(seat, called);
    const Numbers best = solver.bestCalls(called);
    std::pair<int, int> choice{-1, 0};
    for (int number = 1; number <= solver.duel().grid().cellCount(); ++number) {
        if (called.contains(number) || solver.prospectOf(seat, called.with(number)) != prospect)
            continue;
        const bool suits = solver.duel().isOver(called.with(number)) == (prospect != Prospect::Loss);
        choice = std::max(choice, {(suits ? 2 : 0) + (best.contains(number) ? 1 : 0), number});
    }
    return choice.second;
}

Continuation continuationOf(const OpenSolver& solver, const Position& before, int number) {
    Continuation calls{number};
    Numbers called = before.called.small().with(number);
    for (int seat = 1 - before.turn; !solver.duel().isOver(called); seat = 1 - seat) {
        calls << plainestCall(solver, seat, called);
        called = called.with(calls.last());
    }
    return calls;
}

/// A win at once is the plainest, and a line that is far from full says least.
int clarityOf(const Case& why) {
    int clarity = 0;
    for (const Reason& reason : why.reasons) {
        const bool isDistant =
            (reason.kind == Reason::Kind::Nears || reason.kind == Reason::Kind::NearsTheirs) && reason.number > 1;
        clarity += reason.kind == Reason::Kind::Wins ? 20 : isDistant ? widestSide - reason.number : 6;
    }
    return clarity;
}

} // namespace

Judgement judge(const OpenSolver& solver, const Position& before, int number) {
    const Numbers called = before.called.small();
    Judgement judgement{solver.prospectOf(before.turn, called), solver.prospectOf(before.turn, called.with(number))};
    if (judgement.after == judgement.before)
        return judgement;
    Case why = caseBetween(solver, before, plainestCall(solver, before.turn, called), number);
    for (int other = 1; other <= solver.duel().grid().cellCount(); ++other) {
        if (called.contains(other) || solver.prospectOf(before.turn, called.with(other)) != judgement.before)
            continue;
        if (const Case candidate = caseBetween(solver, before, other, number); clarityOf(candidate) > clarityOf(why))
            why = candidate;
    }
    judgement.slip = {why, continuationOf(solver, before, number), continuationOf(solver, before, why.better)};
    return judgement;
}

} // namespace madang::bingo
