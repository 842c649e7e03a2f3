#include "games/tilt/model/solution_player.h"

#include <QScopedValueRollback>

namespace madang::tilt {

SolutionPlayer::SolutionPlayer(TiltGame& game, const Advisor& advisor, QObject* parent)
    : QObject(parent), m_game(game), m_advisor(advisor) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &SolutionPlayer::tiltOnce);
    connect(&game, &TurnModel::audienceChanged, this, &SolutionPlayer::pace);
    connect(&advisor, &Advisor::learned, this, &SolutionPlayer::pace);
    connect(&game, &Model::switched, this, &SolutionPlayer::stop);
    connect(&game, &Model::rewound, this, &SolutionPlayer::stop);
    connect(&game, &TurnModel::played, this, [this] {
        if (!m_tilting || m_game.position().outcome != Outcome::Playing)
            stop();
    });
}

void SolutionPlayer::start() {
    if (m_game.position().outcome != Outcome::Playing)
        return;
    m_playing = true;
    m_game.takeHelp();
    pace();
}

void SolutionPlayer::stop() {
    m_playing = false;
    m_pause.stop();
}

void SolutionPlayer::pace() {
    if (!m_playing || !m_game.isAudienceCaughtUp() || !m_advisor.bestTilt())
        m_pause.stop();
    else if (!m_pause.isActive())
        m_pause.start(m_game.thinkingTime());
}

void SolutionPlayer::tiltOnce() {
    if (const std::optional<Direction> best = m_advisor.bestTilt()) {
        const QScopedValueRollback tilting(m_tilting, true);
        m_game.demonstrate(*best);
    }
    pace();
}

} // namespace madang::tilt
