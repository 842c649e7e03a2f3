#pragma once

#include <QString>

#include <functional>

namespace madang {

/// A sentence that is worded when it is shown, so that it follows a change of language.
using Phrase = std::function<QString()>;

} // namespace madang
