#pragma once

#include "cli/command.h"

namespace madang::cli {

/// In the order of the games. It is generated from MADANG_GAMES.
QList<Command> allCommands();

} // namespace madang::cli
