#pragma once

#include "app/main_window.h"

namespace madang::test {

/// Sends so many random clicks, drags, keys, tab changes, language and theme switches and resizes to the window.
/// It stays out of file and print dialogs, where it could touch real files or a real printer. `inspect` is called
/// before every tenth event.
void letMonkeyPlay(
    MainWindow& window, std::uint64_t seed, int events, int pauseMs = 0, const std::function<void()>& inspect = [] {});

} // namespace madang::test
