#pragma once

#include "games/bridge/model/cards/contract.h"

namespace madang::bridge {

/// Declarer's score, part by part.
struct ScoreParts {
    int tricks = 0; ///< for those past the sixth that were bid. In Minibridge, for all past the sixth
    int overtricks = 0;
    int bonus = 0; ///< for a part score or a game
    int slam = 0;
    int forDouble = 0;
    int penalty = 0; ///< negative

    int total() const { return tricks + overtricks + bonus + slam + forDouble + penalty; }
};

constexpr int partScoreBonus = 50;

constexpr int worthOfTrick(Strain strain) {
    return isMinor(strain) ? 20 : 30;
}

/// For ending with so many tricks.
ScoreParts duplicateParts(const Contract& contract, int tricks, bool vulnerable);
ScoreParts minibridgeParts(const Contract& contract, int tricks);

inline int duplicateScore(const Contract& contract, int tricks, bool vulnerable) {
    return duplicateParts(contract, tricks, vulnerable).total();
}

/// What a difference between two tables' scores is worth in a match. It keeps its sign.
int impsFor(int difference);

} // namespace madang::bridge
