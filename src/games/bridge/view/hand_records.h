#pragma once

#include "games/bridge/model/cards/board_words.h"

#include <functional>

class QPagedPaintDevice;

namespace madang::bridge {

constexpr int boardsOnPage = 18;

int pagesFor(const QList<Board>& boards);

/// Prints hand records in black on white, on any thread. `goOn(page)` is asked before each page.
/// False if it was stopped, or the device would not take it.
bool printRecords(QPagedPaintDevice& device, const QList<Board>& boards, Notation notation,
                  const std::function<bool(int)>& goOn);

} // namespace madang::bridge
