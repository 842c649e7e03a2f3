#pragma once

#include "games/bingo/model/computers/open_solver.h"

namespace madang::bingo {

/// A fact that speaks for one call, or against the call that it is set beside.
struct Reason {
    enum class Kind {
        // Of the better call.
        Wins,        ///< it ends the game, and the caller wins
        Finishes,    ///< `lines` of the caller's
        Nears,       ///< it brings `lines` of the caller's within `number` calls
        Forces,      ///< the other seat can then hold a draw only with `number`
        GivesLittle, ///< it finishes none of the other seat's lines, and brings none within one call
        // Of the worse call.
        LosesAtOnce, ///< it ends the game, and the other seat wins
        LetsWin,     ///< the other seat then wins by calling `number`
        FinishesTheirs,
        NearsTheirs
    };

    Kind kind = Kind::Nears;
    QList<Marks> lines = {};
    int number = 0;
    int rivalCount = 0; ///< how many such lines the other call makes, which is always fewer

    bool isAgainst() const { return kind >= Kind::LosesAtOnce; }
    bool operator==(const Reason&) const = default;
};

/// Why one call is good, alone or beside another.
struct Case {
    int seat = 0; ///< that is to call
    int better = 1;
    std::optional<int> worse = {};
    QList<Reason> reasons = {}; ///< two at most, and those for the better call first
};

/// What differs between the two calls. There may be no short reason.
Case caseBetween(const OpenSolver& solver, const Position& position, int better, int worse);

/// What a call does, from the caller's view. There is always a reason.
Case caseFor(const View& view, int number);

} // namespace madang::bingo
