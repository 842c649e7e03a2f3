#pragma once

#include "games/bridge/model/cards/contract.h"

namespace madang::bridge {

// How many tricks a pair takes, by a straight-line fit to double-dummy results of random deals.

/// With 20 points, and nothing from the fit or from the shapes.
constexpr double tricksInNoTrumps = 6.05;

constexpr double tricksPerPoint(Strain strain) {
    return strain == Strain::NoTrump ? 0.5 : 0.4;
}

/// What is left over when all of this is known, as a standard deviation.
constexpr double tricksOfChance(Strain strain) {
    return strain == Strain::NoTrump ? 1.25 : 1.0;
}

/// The line runs too high at its top, where one missing ace or one bad break is enough.
constexpr double withHardTopTricks(double tricks) {
    constexpr double easy = 10.8;
    return tricks <= easy ? tricks : easy + 0.7 * (tricks - easy);
}

/// With 20 points and so many trumps together.
double tricksWithFit(int trumps);

/// What one hand's ruffs or long suits add.
double tricksOfShape(const Shape& shape, Strain strain);

constexpr int largestAdjustment = 2;

/// The hand's points, with a little more for aces and tens, and less for queens and unguarded honours.
int adjustedPoints(Hand hand);

/// The ace, or another honour with enough cards to guard it.
bool isStopper(Holding holding);

} // namespace madang::bridge
