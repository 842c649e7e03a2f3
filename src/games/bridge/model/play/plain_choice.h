#pragma once

#include "games/bridge/model/play/play_rules.h"

namespace madang::bridge {

/// What a computer chooses with no solver: the system's call, the usual contract in Minibridge, or Easy's card.
Choice plainChoice(const View& view);

/// The next call or the lead in the board's record, for as long as the table has kept to that.
std::optional<Choice> taughtChoice(const Setup& setup, const Position& position);

/// In Explore: the next card that was played at the table, or the claim that ended that play.
std::optional<Choice> recordedChoice(const Setup& setup, const Position& position);

} // namespace madang::bridge
