#pragma once

#include "games/race/model/track.h"

#include <QList>

#include <optional>

namespace madang::race {

constexpr int mostRacers = 4;

/// The variations that a table can choose.
struct HouseRules {
    bool noChains = false;
    bool bombSendsBackSix = false;

    bool operator==(const HouseRules&) const = default;
};

/// Where everyone stands, and who is to act. Nothing in it is secret.
struct Position {
    /// A piece that was landed on, and will be sent back once the chain before it has ended.
    struct Victim {
        int seat;
        int square;

        bool operator==(const Victim&) const = default;
    };

    int seats = 2;
    std::array<int, mostRacers> squares{};
    std::array<bool, mostRacers> owesTurn{};
    int turn = 0;
    std::optional<int> chooser = {}; ///< who stands at the wheel and must choose, in turn or not
    QList<Victim> victims = {};      ///< the next is last

    int toMove() const { return chooser.value_or(turn); }
    QList<int> scores() const { return {squares.begin(), squares.begin() + seats}; }
    std::optional<int> winner() const;
    bool isOver() const { return winner().has_value(); }
    bool operator==(const Position&) const = default;
};

/// A roll with its result, or a choice at the wheel.
struct Move {
    enum class Kind { Roll, Swap, Bomb };

    Kind kind = Kind::Roll;
    int value = 1; ///< the die, or the opponent's seat

    bool operator==(const Move&) const = default;
};

/// One of the things that a move sets off, in the order in which they happen.
struct Effect {
    enum class Kind { Walk, SentBack, Mine, Tunnel, Pause, Wheel, Swap, Bomb, MissedTurn };

    Kind kind;
    int seat;  ///< whose piece it happens to, or who chose
    int value; ///< as in the move, for Walk, Swap and Bomb
    Position before;
    Position after;
};

/// The position after a move and all that follows from it, up to the next roll or choice. Empty if it is not allowed.
/// This is the only copy of the rules: play, the odds and the computer all call it.
std::optional<Position> moved(const Position& position, Move move, HouseRules rules, QList<Effect>* effects = nullptr);

/// For each opponent in seat order, the swap and then the bomb. None unless someone is at the wheel.
QList<Move> choicesAt(const Position& position);

} // namespace madang::race
