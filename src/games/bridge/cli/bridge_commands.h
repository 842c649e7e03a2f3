#pragma once

#include "cli/command.h"

namespace madang::bridge {

QList<cli::Command> commands();

} // namespace madang::bridge
