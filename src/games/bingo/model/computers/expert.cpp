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

Case Expert::explain(const View& view, int number) const {
    const Numbers called = view.position.called.small();
    const int seat = view.position.turn;
    const Card& own = *view.cards[seat];
    // Best is a reason that sets it beside the call which most people would make, where that one is costly.
    for (Marks cells = view.terms.hidden ? 0 : hardChoices(own.marks(called), view.grid); cells != 0;
         cells &= cells - 1) {
        const int tempting = own.numberAt(std::countr_zero(cells));
        if (m_open->prospectOf(seat, called.with(tempting)) == m_open->prospectOf(seat, called))
            continue;
        if (Case between = caseBetween(*m_open, view.position, number, tempting); !between.reasons.isEmpty())
            return between;
    }
    return caseFor(view, number);
}

} // namespace madang::bingo
