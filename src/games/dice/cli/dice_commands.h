#pragma once

#include "cli/command.h"

namespace madang::dice {

QList<cli::Command> commands();

} // namespace madang::dice
