#pragma once

#include "core/turns/turn_model.h"
#include "games/bingo/model/expert.h"

namespace madang::bingo {

enum class FirstCall { Player, Computer, InTurn };

/// The level acts at once, and the rest from the next game.
struct Options {
    Level level = Level::Normal;
    int target = 4;
    bool hidden = false;
    FirstCall firstCall = FirstCall::Player;
    bool tieGoesToPlayer = false;
};

struct Call {
    Side caller = Side::Player;
    int number = 1;
    Position after;
};

class BingoGame : public TurnModel<Rules> {
    Q_OBJECT

public:
    explicit BingoGame(Chance chance, QObject* parent = nullptr);

    const Setup& setup() const { return game().setup; }
    const Position& position() const { return game().position(); }
    Outcome outcome() const { return outcomeOf(setup(), position().called); }
    bool isTurnOf(Side caller) const { return position().turn == caller && outcome() == Outcome::Playing; }
    const Options& options() const { return m_options; }

    /// A call of this game, counted from 0.
    Call callAt(int index) const;

    /// Each of these three needs the Expert's tables. Asking starts the work off the UI thread, and gets nothing until
    /// expertReady() has been emitted.
    bool computerCanCall();
    std::optional<Advice> hint();
    std::optional<QList<std::optional<Slip>>> review();

public slots:
    void newGame();
    void newGameWith(const madang::bingo::Card& playersCard);
    void rematch();
    void setOptions(const madang::bingo::Options& chosen);

    /// Each does nothing out of turn, and the first does nothing for a number that has been called.
    void call(int number);
    void letComputerCall();

signals:
    void called(const madang::bingo::Call& call);
    void expertReady();

private:
    void beginWith(const Card& playersCard, const Card& computersCard);
    bool ensureExpert(const Setup& wanted, Side who);
    void releaseExpert();
    void makeCall(Move move);
    std::optional<GameResult> result() const override;
    QJsonObject saveExtras() const override;
    Restoration prepareExtras(const QJsonObject& save) override;

    Chance m_chance;
    Options m_options;
    Expert m_expert;
    Setup m_expertsGame;
    Job m_preparing;
};

} // namespace madang::bingo
