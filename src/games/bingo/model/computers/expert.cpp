#include "games/bingo/model/computers/expert.h"

#include "games/bingo/model/computers/simple_callers.h"

namespace madang::bingo {
namespace {

bool callsFirst(const View& view) {
    return view.position.turn == view.terms.first;
}

} // namespace

bool Expert::isReadyFor(const View& view) const {
    return view.terms.hidden
               ? m_hiddenTarget == view.terms.target && m_hiddenGrid == view.grid && m_hidden[callsFirst(view)]
               : m_open && m_open->duel() == Duel::in(view);
}

void Expert::prepareFor(const View& view, const Cancelled& cancelled) {
    if (isReadyFor(view))
        return;
    m_open.reset();
    if (!view.terms.hidden) {
        m_open = OpenSolver::solve(Duel::in(view), cancelled);
        return;
    }
    if (m_hiddenTarget != view.terms.target || m_hiddenGrid != view.grid)
        m_hidden = {};
    m_hiddenTarget = view.terms.target;
    m_hiddenGrid = view.grid;
    m_hidden[callsFirst(view)] = HiddenSolver::solve(view.grid, m_hiddenTarget, callsFirst(view), cancelled);
}

Advice Expert::advise(const View& view, Chance& chance) const {
    const Numbers called = view.position.called.small();
    const int seat = view.position.turn;
    if (!view.terms.hidden)
        return {anyOf(m_open->bestCalls(called).bits, chance) + 1, m_open->prospectOf(seat, called)};
    const HiddenSolver& solver = *m_hidden[callsFirst(view)];
    const Card& own = *view.cards[seat];
    const Marks marks = own.marks(called);
    return {own.numberAt(anyOf(solver.bestCells(marks), chance)), std::nullopt, solver.expectedFinish(marks)};
}

std::optional<Slip> slipIn(const OpenSolver& solver, const Position& before, int number) {
    const Prospect prospect = solver.prospectOf(before.turn, before.called.small());
    if (solver.prospectOf(before.turn, before.called.small().with(number)) == prospect)
        return std::nullopt;
    return Slip{prospect, std::countr_zero(solver.bestCalls(before.called.small()).bits) + 1};
}

} // namespace madang::bingo
