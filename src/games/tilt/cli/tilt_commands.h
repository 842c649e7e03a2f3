#pragma once

#include "cli/command.h"

namespace madang::tilt {

QList<cli::Command> commands();

} // namespace madang::tilt
