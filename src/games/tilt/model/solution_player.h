#pragma once

#include "games/tilt/model/advisor.h"

namespace madang::tilt {

/// Plays a shortest solution from the present position, a tilt each time that the game's audience has caught up.
/// It stops when the game ends, and when anything else changes the game.
class SolutionPlayer : public QObject {
    Q_OBJECT

public:
    SolutionPlayer(TiltGame& game, const Advisor& advisor, QObject* parent = nullptr);

    bool isPlaying() const { return m_playing; }

public slots:
    void start();
    void stop();

private:
    void pace();
    void tiltOnce();

    TiltGame& m_game;
    const Advisor& m_advisor;
    QTimer m_pause;
    bool m_playing = false;
    bool m_tilting = false;
};

} // namespace madang::tilt
