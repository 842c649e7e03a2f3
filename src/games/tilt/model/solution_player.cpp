#include "games/tilt/model/solution_player.h"

#include <QScopedValueRollback>

namespace madang::tilt {

SolutionPlayer::SolutionPlayer(TiltGame& game, const Showing& showing, const Advisor& advisor, QObject* parent)
    : QObject(parent), m_game(game), m_showing(showing), m_advisor(advisor) {
    connect(&m_pause, &Alarm::rang, this, &SolutionPlayer::tiltOnce);
    connect(&showing, &Showing::changed, this, &SolutionPlayer::pace);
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
    m_pause.cancel();
}

void SolutionPlayer::pace() {
    if (!m_playing || !m_showing.isReadyForMore() || !m_advisor.bestTilt())
        m_pause.cancel();
    else if (!m_pause.isSet())
        m_pause.set(m_showing.pause());
}

void SolutionPlayer::tiltOnce() {
    if (const std::optional<Direction> best = m_advisor.bestTilt()) {
        const QScopedValueRollback tilting(m_tilting, true);
        m_game.demonstrate(solversSeat, *best);
    }
    pace();
}

} // namespace madang::tilt
