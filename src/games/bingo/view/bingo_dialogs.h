#pragma once

#include "games/bingo/model/bingo_game.h"
#include "widgets/table/cast.h"

class QWidget;

namespace madang::bingo {

/// Each opens a dialog, and calls its function if the user goes ahead.
void askForOptions(QWidget* parent, Cast& cast, const Players& players, const Options& last,
                   const std::function<void(const Options&)>& use);
void askForCard(QWidget* parent, std::uint64_t seed, const std::function<void(const Card&)>& use);

} // namespace madang::bingo
