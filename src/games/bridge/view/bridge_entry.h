#pragma once

#include "widgets/page/page_entry.h"

namespace madang::bridge {

PageEntry pageEntry();

} // namespace madang::bridge
