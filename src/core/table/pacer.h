#pragma once

#include "core/clock.h"
#include "core/turns/turn_model.h"

namespace madang {

/// Has the computers move: each after a pause in which it seems to think, or all at once when that is skipped.
class Pacer : public QObject {
    Q_OBJECT

public:
    /// Who chooses for a seat's owner just now.
    using Chooser = std::function<PlayedBy(const Player&)>;

    Pacer(TurnModel& game, Chooser chooser, Clock& clock, QObject* parent = nullptr);

    /// Lets the next computer move after about so long. Without a pause it must wait.
    void allow(std::optional<std::chrono::milliseconds> pause);

    /// Has the computers move at once, until a person must.
    void skip();

    /// True while the moves that skip() asked for are being announced.
    bool isSkipping() const { return m_isSkipping; }

private:
    struct ComputerTurn {
        int seat = 0;
        PlayedBy level = PlayedBy::Normal;
    };

    std::optional<ComputerTurn> nextTurn() const;
    bool moveOnce();
    void pace();
    void hurry();

    TurnModel& m_game;
    Chooser m_chooser;
    Alarm m_thinking;
    std::optional<std::chrono::milliseconds> m_pause;
    bool m_isSkipping = false;
    bool m_isHurrying = false;
};

} // namespace madang
