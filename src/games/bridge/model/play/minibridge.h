#pragma once

#include "games/bridge/model/cards/board.h"

namespace madang::bridge {

/// The points with which a side should go for game.
constexpr int pointsForGame = 25;

BySeat<int> pointsOf(const Deal& deal);
/// The stronger hand of the stronger side. Empty at 20 points each.
std::optional<Seat> minibridgeDeclarer(const Deal& deal, Seat dealer);
/// A part score and a game in each strain, in the order of a hand. A part score is at level 1.
QList<Contract> minibridgeContracts(Seat declarer);
/// What a computer chooses with its side's 26 cards.
Contract plainContract(Hand together, Seat declarer);
/// The contract that the board was played in, or else par, or else the one that Minibridge would lead to.
Contract usualContract(const Board& board);

} // namespace madang::bridge
