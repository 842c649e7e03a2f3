#pragma once

#include "games/dice/model/rules.h"

namespace madang::dice {

/// A chance for each value, by rank.
using Mix = std::array<double, Value::count>;

/// How a computer plays a round. A claim depends only on its own roll, and an answer only on the claim it hears.
struct Strategy {
    std::array<Mix, Value::count> claims{}; ///< by roll
    Mix doubts{};                           ///< by claim

    Value claimFor(Value roll, Chance& chance) const;

    /// The view must be that of the seat that is to act.
    Choice choiceIn(const View& view, Chance& chance) const;
};

/// A figure for each number of points that the claimer may gain, from -3 to 3.
using ByGain = std::array<double, 2 * highestStake + 1>;

/// Of one round, in which each gain is worth so much to the claimer. More rounds of learning make it sharper.
Strategy equilibrium(BeatenClaim rule, const ByGain& worths, int rounds);
ByGain chancesOfGains(const Strategy& claimer, const Strategy& answerer, BeatenClaim rule);

/// The Expert's is an equilibrium of one round, worked out when it is first asked for. A person's is the Expert's.
const Strategy& strategyOf(PlayedBy level, BeatenClaim rule);

/// What a round is worth to the claimer on average, exactly.
double worthOfRound(const Strategy& claimer, const Strategy& answerer, BeatenClaim rule);

} // namespace madang::dice
