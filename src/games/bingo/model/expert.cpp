#include "games/bingo/model/expert.h"

#include "games/bingo/model/simple_callers.h"

namespace madang::bingo {
namespace {

/// All that the Expert does with hidden cards. The other card is not among its arguments.
Advice adviseBlind(const HiddenSolver& solver, const Card& own, Numbers called, Chance& chance) {
    const Marks marks = own.marks(called);
    return {own.numberAt(anyOf(solver.bestCells(marks), chance)), std::nullopt, solver.expectedFinish(marks)};
}

} // namespace

bool Expert::isReady(const Setup& setup, Side who) const {
    return setup.hidden ? m_hiddenTarget == setup.target && m_hidden[who == setup.first]
                        : m_open && m_open->setup() == setup;
}

void Expert::prepare(const Setup& setup, Side who, const Cancelled& cancelled) {
    if (isReady(setup, who))
        return;
    m_open.reset();
    if (!setup.hidden) {
        m_open = OpenSolver::solve(setup, cancelled);
        return;
    }
    if (std::exchange(m_hiddenTarget, setup.target) != setup.target)
        m_hidden = {};
    m_hidden[who == setup.first] = HiddenSolver::solve(setup.target, who == setup.first, cancelled);
}

Advice Expert::advise(const Setup& setup, const Position& position, Chance& chance) const {
    if (setup.hidden)
        return adviseBlind(*m_hidden[position.turn == setup.first], setup.cardOf(position.turn), position.called,
                           chance);
    return {anyOf(m_open->bestCalls(position.called).bits, chance) + 1,
            m_open->prospectOf(position.turn, position.called)};
}

std::optional<Slip> slipIn(const OpenSolver& solver, const Position& before, int number) {
    const Prospect prospect = solver.prospectOf(before.turn, before.called);
    if (solver.prospectOf(before.turn, before.called.with(number)) == prospect)
        return std::nullopt;
    return Slip{prospect, std::countr_zero(solver.bestCalls(before.called).bits) + 1};
}

} // namespace madang::bingo
