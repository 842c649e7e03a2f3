#pragma once

#include "widgets/page/page_entry.h"

namespace madang::bingo {

PageEntry pageEntry();

} // namespace madang::bingo
