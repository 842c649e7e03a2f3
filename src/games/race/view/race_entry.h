#pragma once

#include "widgets/page/page_entry.h"

namespace madang::race {

PageEntry pageEntry();

} // namespace madang::race
