#pragma once

#include "widgets/page/page_entry.h"

namespace madang::dice {

PageEntry pageEntry();

} // namespace madang::dice
