#pragma once

#include "core/clock.h"
#include "core/table/showing.h"
#include "games/tilt/model/advisor.h"

namespace madang::tilt {

/// Plays a shortest solution from the present position, a tilt each time that the last has been shown.
/// It stops when the game ends, and when anything else changes the game.
class SolutionPlayer : public QObject {
    Q_OBJECT

public:
    SolutionPlayer(TiltGame& game, const Showing& showing, const Advisor& advisor, QObject* parent = nullptr);

    bool isPlaying() const { return m_playing; }

public slots:
    void start();
    void stop();

private:
    void pace();
    void tiltOnce();

    TiltGame& m_game;
    const Showing& m_showing;
    const Advisor& m_advisor;
    Alarm m_pause;
    bool m_playing = false;
    bool m_tilting = false;
};

} // namespace madang::tilt
