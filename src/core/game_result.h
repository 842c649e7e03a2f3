#pragma once

#include <QString>

namespace madang {

/// How a game ended for the people who played it.
struct GameResult {
    enum class Ending { Won, Drawn, Lost };

    Ending ending = Ending::Won;
    QString opponent = {}; ///< the stored name of the computer's level, or empty if there was none
    bool helped = false;   ///< by a hint or an undo
};

} // namespace madang
