#pragma once

#include "widgets/page/page_entry.h"

namespace madang::editor {

PageEntry pageEntry();

} // namespace madang::editor
