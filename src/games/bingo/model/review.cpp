#include "games/bingo/model/review.h"

namespace madang::bingo {

Review::Review(const BingoGame& game, QObject* parent) : QObject(parent) {
    const View end = game.view(Viewer::room());
    for (int call = 0; call < game.moveCount(); ++call) {
        Event event = game.eventAt(call, Viewer::room());
        event.before.cards = event.after.cards = end.cards;
        m_calls.append(event);
    }
    m_solving.start(
        [duel = Duel::in(end), calls = m_calls](const Job::Context& job) {
            QList<std::optional<Slip>> slips;
            if (const auto solver = OpenSolver::solve(duel, job.cancelled)) {
                for (const Event& call : calls)
                    slips.append(slipIn(*solver, call.before.position, call.number));
            }
            return slips;
        },
        [this](const QList<std::optional<Slip>>& slips) {
            m_slips = slips;
            // Unless someone has already stepped on, it opens at the first slip.
            const auto first =
                std::ranges::find_if(slips, [](const std::optional<Slip>& slip) { return slip.has_value(); });
            if (m_index == 0 && first != slips.end())
                m_index = static_cast<int>(first - slips.begin());
            emit changed();
        });
}

void Review::goTo(int call) {
    m_index = std::clamp(call, 0, callCount() - 1);
    emit changed();
}

} // namespace madang::bingo
