#pragma once

#include "core/model.h"
#include "core/turns/players.h"
#include "core/turns/seats.h"

#include <chrono>

namespace madang {

/// What every turn-based game does alike, whatever its rules: it numbers the questions, and announces what happens.
/// GameModel adds a game's rules, which a class with signals cannot take as a template. No computer moves by itself:
/// a Pacer has it move.
///
/// It describes the game as last announced. For a moment after a roll, the real game is further on.
class TurnModel : public Model {
    Q_OBJECT

public:
    /// A seat that may act, and its owner.
    struct Actor {
        int seat = 0;
        Player player;
    };

    virtual const Players& players() const = 0;

    /// The seats that may act now. There are none once the game is over.
    virtual QList<int> actors() const = 0;
    virtual int moveCount() const = 0;

    /// Whether no person has done anything in this game yet, so that nothing is lost by dealing it again.
    virtual bool isUntouched() const = 0;

    /// Whether the real game is further on than what has been announced.
    virtual bool isHoldingBack() const = 0;

    /// Whether all has been announced, and everyone has heard it. Only then may a listener change the game.
    bool isAtRest() const { return !m_announcing && !isHoldingBack(); }

    Question question() const { return m_question; }

    /// By the seats' owners, whoever stands in.
    bool isComputersTurn() const { return computerAmong(players(), actors()).has_value(); }

    /// Those of the real game. They are for the Pacer, and must not be shown.
    virtual QList<Actor> realActors() const = 0;

    /// Starts any long work that a computer of this level will need for that seat, while it seems to think.
    virtual void prepareComputer(int /*seat*/, PlayedBy /*level*/) {}

    /// How long it seems to think.
    virtual std::chrono::milliseconds pauseBeforeComputer(std::chrono::milliseconds usual) const { return usual; }

    /// Has it choose for one of the real actors. False if it is not ready, and then computerReady() follows.
    virtual bool moveComputer(int seat, PlayedBy level) = 0;

signals:
    /// A move has been made. Its event can be asked for by this index, counted from 0.
    void played(int index);

    /// Somebody is starting a game. It may not be seen until its first roll is on disk.
    void starting();

    /// Follows switched() when the game is one that somebody has just started.
    void started();
    void cameToRest();

    /// A computer may be able to choose that was not before.
    void computerReady();

protected:
    /// What has happened since the last announcement, in this order.
    struct News {
        enum class Jump { None, Rewind, Switch, Start };

        Jump jump = Jump::None;
        int firstMove = 0;
        int endOfMoves = 0; ///< one past the last
    };

    using Model::Model;

    void announce(const News& news);

private:
    void closeQuestion();

    Question m_question = {};
    bool m_announcing = false;
};

} // namespace madang
