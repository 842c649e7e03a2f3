#pragma once

#include "core/result.h"
#include "games/bridge/model/cards/board.h"

namespace madang::bridge {

constexpr int highestDlmNumber = 99;

/// Why boards cannot go to a dealing machine.
struct DlmProblem {
    enum class Kind { NumberTooHigh, Missing, Repeated };

    Kind kind = Kind::NumberTooHigh;
    int number = 0;
};

/// A file for the Duplimate dealing machine.
struct DlmFile {
    QByteArray bytes;
    bool lostLetters = false; ///< of the event, which it holds only as ASCII
};

/// There must be a board. They may be in any order.
Result<DlmFile, DlmProblem> dlmOf(const QList<Board>& boards);

QString describe(const DlmProblem& problem);
QString describeLostLetters();

} // namespace madang::bridge
