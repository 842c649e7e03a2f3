#include "games/tilt/model/solve_recorder.h"
#include "games/tilt/model/daily.h"

namespace madang::tilt {
namespace {

/// Enough for any ordinary level, and used up within a few milliseconds.
constexpr std::size_t recordingBudget = mebibyte / 2;

} // namespace

SolveRecorder::SolveRecorder(TiltGame& game, const Advisor& advisor, StarBook& book, QObject* parent)
    : QObject(parent), m_game(game), m_advisor(advisor), m_book(book) {
    connect(&game, &TurnModel::played, this, &SolveRecorder::recordWin);
    connect(&game, &TiltGame::helped, this, [this] { m_book.noteGivenAway(map()); });
    // Queued, because a save that someone else left is restored first, and then at once gives way to this person's.
    connect(&game, &Model::switched, this, &SolveRecorder::markIfGivenAway, Qt::QueuedConnection);
    connect(&game, &Model::rewound, this, &SolveRecorder::markIfGivenAway);
    connect(&book, &StarBook::changed, this, &SolveRecorder::markIfGivenAway);
    connect(&advisor, &Advisor::learned, this, &SolveRecorder::completeBestSolve);
}

std::optional<Solve> SolveRecorder::solve() const {
    if (m_game.position().outcome != Outcome::Won || m_game.wasWatched())
        return std::nullopt;
    const std::optional<Solution> known = m_advisor.fromStart();
    const Solution best = known ? *known : tilt::solve(map(), recordingBudget);
    return Solve{m_game.moveCount(), best.length().value_or(0), m_game.wasHinted()};
}

void SolveRecorder::recordWin() {
    const std::optional<Solve> won = solve();
    // A game that goes on from a stored position has lost the count of its earlier moves.
    if (!won || m_game.positionAfter(0).map != map())
        return;
    m_book.addSolve(map(), *won);
    if (const std::optional<QDate> day = dayOf(m_game.puzzle()))
        m_book.noteDay(*day, map());
    if (!m_game.isTrial())
        m_book.forgetOthersGivenAway(map());
}

/// A large map may have been won before its shortest length was known.
void SolveRecorder::completeBestSolve() {
    const std::optional<Solve> best = m_book.bestOf(map());
    const std::optional<int> shortest = m_advisor.fromStart().value_or(Solution()).length();
    if (best && best->shortest == 0 && shortest)
        m_book.addSolve(map(), {best->moves, *shortest, best->hinted});
}

void SolveRecorder::markIfGivenAway() {
    if (m_game.position().outcome == Outcome::Playing && !m_game.wasHinted() && m_book.isGivenAway(map()))
        m_game.noteHint();
}

} // namespace madang::tilt
