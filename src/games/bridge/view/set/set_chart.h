#pragma once

#include "games/bridge/model/cards/board.h"

class QWidget;

namespace madang::bridge {

/// Opens a dialog that sets the boards' points and suit lengths against the exact odds of a free deal.
void showSetChart(const QList<Board>& boards, QWidget* parent);

} // namespace madang::bridge
