#pragma once

#include "cli/command.h"

namespace madang::race {

QList<cli::Command> commands();

} // namespace madang::race
