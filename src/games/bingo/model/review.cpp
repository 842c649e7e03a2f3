#include "games/bingo/model/review.h"

namespace madang::bingo {

Review::Review(const BingoGame& game, QObject* parent) : QObject(parent), m_calls(game.firstCalls(game.moveCount())) {
    const View end = game.view(Viewer::room());
    m_setup = {end.players, {*end.cards[0], *end.cards[1]}, end.terms, end.pool};
    m_setup.terms.hidden = false;
    m_solving.start(
        [duel = Duel::in(end), calls = m_calls](const Job::Context& job) {
            QList<Judgement> judgements;
            Called called;
            if (const auto solver = OpenSolver::solve(duel, job.cancelled)) {
                for (const Call& call : calls) {
                    judgements << judge(*solver, {called, call.seat}, call.number);
                    called = called.with(call.number);
                }
            }
            return judgements;
        },
        [this](const QList<Judgement>& judgements) {
            m_judgements = judgements;
            if (m_index == 0) // unless someone has already stepped on
                openOnFirstSlip();
            emit changed();
        });
}

/// A person's, if there is one.
void Review::openOnFirstSlip() {
    for (const bool mustBePersons : {false, true}) {
        for (int call = callCount() - 1; call >= 0; --call) {
            if (m_judgements[call].slip && (!mustBePersons || m_setup.players[m_calls[call].seat].isPerson()))
                m_index = call;
        }
    }
}

std::optional<int> Review::winnerAfter(int call) const {
    const Prospect prospect = m_judgements[call].after;
    const int caller = m_calls[call].seat;
    return prospect == Prospect::Draw ? std::nullopt : std::optional(prospect == Prospect::Win ? caller : 1 - caller);
}

QList<Call> Review::callsShown() const {
    if (!slip())
        return m_calls.first(m_index + 1);
    QList<Call> calls = m_calls.first(m_index);
    const Continuation line = m_excursion && m_excursion->branch == Branch::Better ? slip()->better : slip()->made;
    for (int step = 0; m_excursion && step < m_excursion->calls; ++step)
        calls.append({line[step], (m_calls[m_index].seat + step) % 2});
    return calls;
}

View Review::view() const {
    Position position = Rules::start(m_setup);
    for (const Call& call : callsShown())
        position = {position.called.with(call.number), 1 - call.seat};
    return Rules::viewOf(m_setup, position, Viewer::room());
}

void Review::goTo(int call) {
    m_index = std::clamp(call, 0, callCount() - 1);
    m_excursion.reset();
    emit changed();
}

void Review::follow(Excursion excursion) {
    if (!slip())
        return;
    const Continuation line = excursion.branch == Branch::Better ? slip()->better : slip()->made;
    excursion.calls = std::min(excursion.calls, static_cast<int>(line.size()));
    m_excursion = excursion.calls > 0 ? std::optional(excursion) : std::nullopt;
    emit changed();
}

} // namespace madang::bingo
