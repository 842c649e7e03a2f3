#pragma once

#include <QString>

namespace madang::bingo {

/// The word lists that come with Madang.
enum class ReadyList { Animals, Fruit, TimesTables };

/// In the present language.
QString textOf(ReadyList list);

} // namespace madang::bingo
