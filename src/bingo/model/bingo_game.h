#pragma once

#include "bingo/model/rules.h"
#include "core/turn_model.h"

namespace madang::bingo {

enum class Level { Easy, Normal, Hard };

constexpr EnumNames<Level, 3> levelNames{"easy", "normal", "hard"};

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
    Level level() const { return m_level; }

    /// A call of this game, counted from 0.
    Call callAt(int index) const;

public slots:
    void newGame();

    /// Takes effect at the computer's next call.
    void setLevel(madang::bingo::Level level);

    /// Each does nothing out of turn, and the first does nothing for a number that has been called.
    void call(int number);
    void letComputerCall();

signals:
    void called(const madang::bingo::Call& call);

private:
    void makeCall(int number);
    std::optional<GameResult> result() const override;
    QJsonObject saveExtras() const override;
    Restoration prepareExtras(const QJsonObject& save) override;

    Chance m_chance;
    Level m_level = Level::Normal;
};

} // namespace madang::bingo
