#pragma once

#include "games/bridge/model/play/play_game.h"

class QWidget;

namespace madang::bridge {

/// Asks in which way to play a board, and starts it.
void askHowToPlay(PlayGame& game, const Board& board, std::optional<int> placeInSet, QWidget* parent);

} // namespace madang::bridge
