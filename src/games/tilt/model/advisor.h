#pragma once

#include "games/tilt/model/search/solver.h"
#include "games/tilt/model/tilt_game.h"

#include <QHash>
#include <QSet>

namespace madang::tilt {

/// Follows a game, and works out off the UI thread what can be known of it.
class Advisor : public QObject {
    Q_OBJECT

public:
    explicit Advisor(const TiltGame& game, QObject* parent = nullptr);

    /// From the start of the puzzle, and from the present position. Each is empty until it has been worked out.
    std::optional<Solution> fromStart() const { return knownOf(m_game.puzzle().level.map); }
    std::optional<Solution> fromHere() const { return knownOf(m_game.position().map); }

    /// The first tilt of the best solution that is known from here. Following these always leads to the win.
    std::optional<Direction> bestTilt() const;

    /// If the game cannot be won from here: the number of moves after which it last could.
    std::optional<int> lastWinnable() const;

signals:
    void learned();

private:
    std::optional<Solution> knownOf(const Map& map) const;
    int lastMoveInDoubt() const;
    std::optional<Map> nextQuestion() const;
    void think();
    void shorten();
    void learn(const Map& map, const Solution& solution);

    const TiltGame& m_game;
    QHash<QString, Solution> m_known; ///< by share code
    std::optional<Map> m_question;
    Job m_solving;
    std::optional<Map> m_toShorten;
    QSet<QString> m_shortened; ///< the maps that have had their search for a shortest solution
    Job m_shortening;
};

} // namespace madang::tilt
