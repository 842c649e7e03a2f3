#pragma once

#include "games/tilt/model/advisor.h"
#include "games/tilt/model/star_book.h"

namespace madang::tilt {

/// Writes a game's win into the star book as the winning move is made, and keeps the two agreed about hints.
class SolveRecorder : public QObject {
    Q_OBJECT

public:
    SolveRecorder(TiltGame& game, const Advisor& advisor, StarBook& book, QObject* parent = nullptr);

    /// What the game earns, if it stands won. A solution that was only watched earns nothing.
    std::optional<Solve> solve() const;

private:
    const Map& map() const { return m_game.puzzle().level.map; }
    void recordWin();
    void completeBestSolve();
    void markIfGivenAway();

    TiltGame& m_game;
    const Advisor& m_advisor;
    StarBook& m_book;
};

} // namespace madang::tilt
