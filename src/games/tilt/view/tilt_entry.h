#pragma once

#include "widgets/page/page_entry.h"

namespace madang::tilt {

PageEntry pageEntry();

} // namespace madang::tilt
