#pragma once

#include "games/bridge/model/set/set_document.h"

class QWidget;

namespace madang::bridge {

/// Opens a dialog for the current board's dealer, vulnerability and note, and for the event and the date.
void askForDetails(SetDocument& document, QWidget* parent);

} // namespace madang::bridge
