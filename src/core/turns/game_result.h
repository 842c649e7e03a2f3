#pragma once

#include <QString>

namespace madang {

/// How a game ended for the people who played it.
struct GameResult {
    /// AmongPeople is a game with no computer in it, which counts only as played.
    enum class Ending { Won, Drawn, Lost, AmongPeople };

    Ending ending = Ending::Won;
    QString opponent = {}; ///< the stored name of the computer's level, or empty if there was none
    bool helped = false;   ///< by a hint or an undo
};

} // namespace madang
