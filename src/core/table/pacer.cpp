#include "core/table/pacer.h"

namespace madang {

Pacer::Pacer(TurnModel& game, Chooser chooser, Clock& clock, QObject* parent)
    : QObject(parent), m_game(game), m_chooser(std::move(chooser)), m_thinking(clock) {
    const auto stop = [this] {
        m_isSkipping = false;
        m_thinking.cancel();
    };
    connect(&game, &Model::switched, this, stop);
    connect(&game, &Model::rewound, this, stop);
    connect(&game, &TurnModel::played, &m_thinking, &Alarm::cancel);
    connect(&game, &TurnModel::computerReady, this, &Pacer::pace);
    connect(&m_thinking, &Alarm::rang, this, [this] {
        if (m_game.isAtRest())
            moveOnce();
    });
}

void Pacer::allow(std::optional<std::chrono::milliseconds> pause) {
    m_pause = pause;
    pace();
}

void Pacer::skip() {
    m_isSkipping = true;
    pace();
}

std::optional<Pacer::ComputerTurn> Pacer::nextTurn() const {
    for (const TurnModel::Actor& actor : m_game.realActors()) {
        if (const PlayedBy level = m_chooser(actor.player); level != PlayedBy::Person)
            return ComputerTurn{actor.seat, level};
    }
    return std::nullopt;
}

bool Pacer::moveOnce() {
    const std::optional<ComputerTurn> turn = nextTurn();
    if (!turn)
        return false;
    return m_game.moveComputer(turn->seat, turn->level);
}

void Pacer::pace() {
    if (m_isHurrying || !m_game.isAtRest())
        return;
    const std::optional<ComputerTurn> turn = nextTurn();
    if (m_isSkipping) {
        hurry();
    } else if (!turn || !m_pause) {
        m_thinking.cancel();
    } else if (!m_thinking.isSet()) {
        m_game.prepareComputer(turn->seat, turn->level);
        m_thinking.set(m_game.pauseBeforeComputer(*m_pause));
    }
}

/// It does not wait for each roll to reach the disk. They are announced together once the last has.
void Pacer::hurry() {
    m_thinking.cancel();
    m_isHurrying = true;
    bool moved = true;
    while (moved)
        moved = moveOnce();
    m_isHurrying = false;
    m_isSkipping = nextTurn() || m_game.isHoldingBack();
}

} // namespace madang
