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

std::optional<Direction> Advisor::bestTilt() const {
    const std::optional<Solution> here = fromHere();
    const bool known = here && here->length() && m_game.position().outcome == Outcome::Playing;
    return known ? std::optional(here->moves.first()) : std::nullopt;
}

/// The position that decides where a hopeless game went wrong: one that is not known yet, or else the last that is not
/// hopeless. It is -1 if all are. A hopeless game stays hopeless, so halving finds it however long the game is.
int Advisor::lastMoveInDoubt() const {
    int hopeful = -1;
    int hopeless = m_game.moveCount() + 1;
    for (int moves = m_game.moveCount(); hopeless - hopeful > 1; moves = (hopeful + hopeless) / 2) {
        const std::optional<Solution> known = knownOf(m_game.positionAfter(moves).map);
        if (!known)
            return moves;
        (known->verdict == Solution::Verdict::Unsolvable ? hopeless : hopeful) = moves;
    }
    return hopeful;
}

std::optional<int> Advisor::lastWinnable() const {
    const int moves = lastMoveInDoubt();
    if (moves < 0 || moves == m_game.moveCount())
        return std::nullopt;
    const std::optional<Solution> known = knownOf(m_game.positionAfter(moves).map);
    return known && known->length() ? std::optional(moves) : std::nullopt;
}

/// The start comes first, then the present, and then the way back from a hopeless position.
std::optional<Map> Advisor::nextQuestion() const {
    if (!fromStart())
        return m_game.puzzle().level.map;
    const int moves = m_game.position().outcome == Outcome::Playing ? lastMoveInDoubt() : -1;
    if (moves < 0 || knownOf(m_game.positionAfter(moves).map))
        return std::nullopt;
    return m_game.positionAfter(moves).map;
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
