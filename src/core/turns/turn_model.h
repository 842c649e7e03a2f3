#pragma once

#include "core/model.h"
#include "core/turns/players.h"
#include "core/turns/seats.h"

#include <QTimer>

namespace madang {

/// What every turn-based game does alike, whatever its rules: it numbers the questions, holds a roll back until it is
/// on disk, and paces the computers. GameModel adds a game's rules, which a class with signals cannot take as a
/// template.
///
/// All that is public describes the game as last announced. For a moment after a roll, the real game is further on.
class TurnModel : public Model {
    Q_OBJECT

public:
    /// Whoever shows the game. Each announcement leaves them Behind, and computers move only when they are not.
    enum class Audience { None, Behind, CaughtUp };

    virtual const Players& players() const = 0;

    /// The seats that may act now. There are none once the game is over.
    virtual QList<int> actors() const = 0;
    virtual int moveCount() const = 0;
    virtual bool hasPersonMoved() const = 0;

    /// Whether the real game is further on than what has been announced.
    virtual bool isHoldingBack() const = 0;

    Question question() const { return m_question; }
    bool isComputersTurn() const { return computerAmong(players(), actors()).has_value(); }
    bool isAudienceCaughtUp() const { return m_audience != Audience::Behind; }

    /// True while the moves that skip() asked for are being announced.
    bool isSkipping() const { return m_skipping; }

    /// How long a computer seems to think after an audience has caught up.
    std::chrono::milliseconds thinkingTime() const;
    void setThinkingTime(std::chrono::milliseconds time) { m_thinkingTime = time; }

public slots:
    void setAudience(madang::TurnModel::Audience audience);

    /// Has the computers move at once, until a person must.
    void skip();

signals:
    /// A move has been made. Its event can be asked for by this index, counted from 0.
    void played(int index);
    void audienceChanged();

protected:
    explicit TurnModel(QObject* parent);

    /// The computer that is to act in the real game.
    virtual std::optional<int> computerToAct() const = 0;

    /// Starts any long work that this computer will need, while it seems to think.
    virtual void prepareComputer(int /*seat*/) {}

    /// How long it seems to think.
    virtual std::chrono::milliseconds pauseBefore(int /*seat*/) const { return thinkingTime(); }
    /// False if it is not ready. The game then calls paceComputers() once it is.
    virtual bool moveComputer(int seat) = 0;

    void paceComputers();
    /// Those from `first` up to, but not including, `end`.
    void announceMoves(int first, int end);
    void announceSwitch();
    void announceRewind();
    void stopSkipping() { m_skipping = false; }

private:
    void closeQuestion();

    Question m_question = {};
    Audience m_audience = Audience::None;
    std::chrono::milliseconds m_thinkingTime{0};
    QTimer m_thinking;
    bool m_skipping = false;
    bool m_busy = false; ///< moving or announcing, so that a listener's reply must not start another move
};

} // namespace madang
