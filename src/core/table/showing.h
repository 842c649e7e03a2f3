#pragma once

#include "core/turns/turn_model.h"

namespace madang {

/// How far a game has been shown. The screen plays each event out, and everyone else follows this and not the model, so
/// that no phone gives a result away before the die stops. With no screen, every event counts as shown at once.
class Showing : public QObject {
    Q_OBJECT

public:
    /// How well people can see the screen that shows the game.
    enum class Sight { NoScreen, Hidden, BehindDialog, Clear };

    explicit Showing(const TurnModel& game, QObject* parent = nullptr);

    Sight sight() const { return m_sight; }
    bool isOnScreen() const { return m_sight == Sight::BehindDialog || m_sight == Sight::Clear; }
    bool isCaughtUp() const { return m_isCaughtUp; }

    /// Whether all has been shown, and somebody would see what comes next.
    bool isReadyForMore() const { return m_isCaughtUp && (m_sight == Sight::Clear || m_sight == Sight::NoScreen); }

    /// How long people need before the next event.
    std::chrono::milliseconds pause() const { return m_pause; }

    /// How many events have begun to play.
    int eventsBegun() const { return m_eventsBegun; }

    /// After how many moves the position is that everyone has seen.
    int eventsSettled() const { return m_eventsSettled; }

    /// These are as of the last time that it caught up. While an event plays, the question is one that has closed.
    Question question() const { return m_question; }
    const QList<int>& actors() const { return m_actors; }

    // What the screen reports.
    void setSight(Sight sight);
    void setPause(std::chrono::milliseconds pause) { m_pause = pause; }
    void fallBehind();
    void reach(int event);
    /// The outcome of the event that is playing is plain already.
    void settle();
    void catchUp();

signals:
    void changed();
    void sightChanged();

private:
    void noteMove();
    void noteJump();
    void takePosition();

    const TurnModel& m_game;
    Sight m_sight = Sight::NoScreen;
    std::chrono::milliseconds m_pause{0};
    bool m_isCaughtUp = true;
    int m_eventsBegun = 0;
    int m_eventsSettled = 0;
    Question m_question = {};
    QList<int> m_actors;
};

} // namespace madang
