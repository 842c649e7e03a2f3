#pragma once

#include "games/bridge/model/play/play_game.h"
#include "games/bridge/view/play/felt_scene.h"

namespace Ui {
class PlayPanel;
}

namespace madang::bridge {

/// Fills the panel beside a game with its facts: the contract or the side's strength, the auction, the total or the
/// match. The scene's view is the one that the screen may show just now.
void showPlayFacts(const Ui::PlayPanel& form, const PlayGame& game, const FeltScene& scene);

} // namespace madang::bridge
