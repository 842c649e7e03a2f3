#include "games/tilt/model/advisor.h"

namespace madang::tilt {
namespace {

constexpr qsizetype answersKept = 20'000;

} // namespace

Advisor::Advisor(const TiltGame& game, QObject* parent) : QObject(parent), m_game(game) {
    // Queued, so that nothing is computed before the first paint.
    connect(&game, &TiltGame::changed, this, &Advisor::think, Qt::QueuedConnection);
    QMetaObject::invokeMethod(this, &Advisor::think, Qt::QueuedConnection);
}

std::optional<Solution> Advisor::knownOf(const Map& map) const {
    const auto found = m_known.constFind(map.shareCode());
    return found == m_known.cend() ? std::nullopt : std::optional(*found);
}

std::optional<int> Advisor::lastWinnable() const {
    for (int count = m_game.game().moveCount(); count >= 0; --count) {
        const std::optional<Solution> known = knownOf(m_game.game().positionBefore(count).map);
        if (!known || known->verdict != Solution::Verdict::Unsolvable)
            return known && known->length() && count < m_game.game().moveCount() ? std::optional(count) : std::nullopt;
    }
    return std::nullopt;
}

/// The start comes first, then the present, then earlier positions for as long as they cannot be won.
std::optional<Map> Advisor::nextQuestion() const {
    if (!fromStart())
        return m_game.puzzle().level.map;
    for (int count = m_game.game().moveCount(); count >= 0 && m_game.position().outcome == Outcome::Playing; --count) {
        const Map& map = m_game.game().positionBefore(count).map;
        const std::optional<Solution> known = knownOf(map);
        if (!known)
            return map;
        if (known->verdict != Solution::Verdict::Unsolvable)
            break;
    }
    return std::nullopt;
}

void Advisor::think() {
    const std::optional<Map> question = nextQuestion();
    if (m_question == question)
        return;
    m_question = question;
    if (!question)
        return m_solving.cancel();
    m_solving.start([map = *question](const Job::Context& job) { return solve(map, usualSolverBudget, job.cancelled); },
                    [this, map = *question](const Solution& solution) { learn(map, solution); });
}

void Advisor::learn(const Map& map, const Solution& solution) {
    if (m_known.size() > answersKept)
        m_known.clear();
    m_known[map.shareCode()] = solution;
    // What is left of a shortest solution is a shortest solution too, so following hints needs no more search.
    Position position{map};
    for (Solution rest = solution; rest.moves.size() > 1;) {
        position = tilted(position, rest.moves.takeFirst())->after;
        m_known[position.map.shareCode()] = rest;
    }
    think();
    emit learned();
}

} // namespace madang::tilt
