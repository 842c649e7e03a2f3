#pragma once

#include "core/words/language.h"

namespace madang {

/// Switches Madang's texts, Qt's own, and the typeface. Widgets follow once events are processed.
void applyLanguage(Language language);

} // namespace madang
