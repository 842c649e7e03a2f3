#pragma once

#include "cli/command.h"

namespace madang::bingo {

QList<cli::Command> commands();

} // namespace madang::bingo
