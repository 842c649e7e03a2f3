#pragma once

#include "games/bridge/model/set/board_edits.h"
#include "games/bridge/model/set/set_document.h"

class QWidget;

namespace madang::bridge {

/// Asks for the current board's auction, contract and lead, and changes them in one step of undo.
void askForAuction(SetDocument& document, const NoteMaker& noteOn, QWidget* parent);

/// Asks for the calls with which boards are to begin.
void askForFirstCalls(const HeardAuction& soFar, QWidget* parent, const std::function<void(const Auction&)>& use);

} // namespace madang::bridge
