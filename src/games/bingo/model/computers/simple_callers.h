#pragma once

#include "games/bingo/model/rules.h"

namespace madang::bingo {

/// The cells that each of the first three levels likes equally well. They know only the marks on their own card.
Marks easyChoices(Marks marks, Grid grid = {});
Marks normalChoices(Marks marks, Grid grid = {});
Marks hardChoices(Marks marks, Grid grid = {});

/// For one of those three levels.
int simpleCall(PlayedBy level, const Card& card, const Called& called, Chance& chance);

/// The position of one of the set bits, each equally likely. There must be one.
int anyOf(std::uint32_t choices, Chance& chance);

} // namespace madang::bingo
