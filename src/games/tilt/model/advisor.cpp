#include "games/tilt/model/advisor.h"

#include "games/tilt/model/search/any_solution.h"

namespace madang::tilt {
namespace {

constexpr qsizetype adviceKept = 20'000;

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
    const bool known = here && here->wins() && m_game.position().outcome == Outcome::Playing;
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
    return known && known->wins() ? std::optional(moves) : std::nullopt;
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
    shorten();
    const std::optional<Map> question = nextQuestion();
    if (m_question == question)
        return;
    m_question = question;
    if (!question)
        return m_solving.cancel();
    m_solving.start(
        [map = *question](const Job::Context& job) { return solveAny(map, usualSolverBudget, job.cancelled); },
        [this, map = *question](const Solution& solution) { learn(map, solution); });
}

/// A shortest solution may take long to find, so it is looked for beside the quick answers: from the start, for the
/// stars, and if that worked then from here too.
void Advisor::shorten() {
    const auto isWanted = [this](const Map& map) {
        const std::optional<Solution> known = knownOf(map);
        return known && !known->isShortest && !m_shortened.contains(map.shareCode());
    };
    std::optional<Map> wanted;
    if (isWanted(m_game.puzzle().level.map))
        wanted = m_game.puzzle().level.map;
    else if (fromStart() && fromStart()->length() && isWanted(m_game.position().map))
        wanted = m_game.position().map;
    if (m_toShorten == wanted)
        return;
    m_toShorten = wanted;
    if (!wanted)
        return m_shortening.cancel();
    m_shortening.start(
        [map = *wanted](const Job::Context& job) { return solve(map, usualSolverBudget, job.cancelled); },
        [this, map = *wanted](const Solution& solution) {
            m_shortened.insert(map.shareCode());
            learn(map, solution);
        });
}

void Advisor::learn(const Map& map, const Solution& solution) {
    if (m_known.size() > adviceKept) {
        m_known.clear();
        m_shortened.clear();
    }
    // A known way is given up only for a better one, so hints cannot lead in a circle.
    const auto note = [this](const Map& from, const Solution& found) {
        const std::optional<Solution> old = knownOf(from);
        if (!old || !old->wins() || (found.wins() && (found.isShortest || found.moves.size() < old->moves.size())))
            m_known[from.shareCode()] = found;
    };
    note(map, solution);
    // What is left of a solution is one too, so following hints needs no more search.
    Position position{map};
    for (Solution rest = solution; rest.moves.size() > 1;) {
        position = tilted(position, rest.moves.takeFirst())->after;
        note(position.map, rest);
    }
    think();
    emit learned();
}

} // namespace madang::tilt
