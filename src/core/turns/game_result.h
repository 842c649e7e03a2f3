#pragma once

#include <QList>
#include <QString>

namespace madang {

/// How a game ended for the people who played it.
struct GameResult {
    /// AmongPeople is a game with no computer in it, which counts only as played.
    enum class Ending { Won, Drawn, Lost, AmongPeople };

    /// How it ended for one of them.
    struct Finisher {
        QString name;
        bool isFirstAtScreen = false;
        Ending ending = Ending::Won;
        int score = 0;
    };

    Ending ending = Ending::Won;
    QString opponent = {};          ///< the stored name of the computer's level, or empty if there was none
    bool helped = false;            ///< by a hint or an undo
    QList<Finisher> finishers = {}; ///< empty where only the person at the screen can have played
};

} // namespace madang
