#pragma once

#include "games/bingo/model/rules.h"

namespace madang::bingo {

enum class FirstCall { Player, Computer, InTurn };

/// How the next games are to be played.
struct Options {
    Players players = numbered({{PlayedBy::Person}, {PlayedBy::Normal}});
    Grid grid = {};
    Pool pool = {};
    int target = 4;
    bool hidden = false;
    bool countsAloud = true;
    FirstCall firstCall = FirstCall::Player;
    bool tieGoesToPeople = false;
    std::optional<int> firstSeat = {}; ///< which of the people or computers that is, if not the first of them

    /// Who calls first at that table, unless they take turns.
    int firstSeatAt(const Players& table) const;

    QJsonObject toJson() const;
    static Options fromJson(const QJsonObject& save);
};

/// The seat of the one computer, at a table that has just one.
std::optional<int> onlyComputerAmong(const Players& players);

/// The first seat that a person has.
std::optional<int> firstPersonAmong(const Players& players);

} // namespace madang::bingo
