#pragma once

#include "core/chance.h"
#include "games/bridge/model/cards/board.h"

namespace madang::bridge {

enum class PracticeTopic { Openings, Responses, Rebids, Stayman, Transfers, WeakTwos, Overcalls, Doubles };

constexpr EnumNames<PracticeTopic, 8> practiceTopicNames{"openings",  "responses", "rebids",    "stayman",
                                                         "transfers", "weak-twos", "overcalls", "doubles"};

/// A deal on which the topic arises for South, whose turn it is after the calls in its record.
Board practiceBoard(PracticeTopic topic, int number, Chance& chance);

} // namespace madang::bridge
