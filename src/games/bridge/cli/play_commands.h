#pragma once

#include "cli/command.h"

namespace madang::bridge {

/// `bridge tricks` and `bridge advise`, which answer each line of input with a line.
cli::Exit runTricks(cli::Arguments& arguments);
cli::Exit runAdvise(cli::Arguments& arguments);

} // namespace madang::bridge
