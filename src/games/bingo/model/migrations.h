#pragma once

#include "core/storage/save_file.h"

namespace madang::bingo {

/// The steps that bring an older Bingo save up to date.
Migrations saveMigrations();

} // namespace madang::bingo
