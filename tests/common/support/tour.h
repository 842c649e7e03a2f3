#pragma once

#include "support/window_driver.h"

namespace madang::test {

/// What the tests of the whole window need to know of one game. It is read from tests/<id>/tour.json.
struct Tour {
    static Tour of(const QString& id);

    /// Goes to the tab, and leaves it in mid-game, with a log or an error where it has one.
    void play(const WindowDriver& app) const;

    QString id;
    QStringList dialogs; ///< the keys that open each dialog or other screen, which Esc closes
    QStringList steps;   ///< keys, or "paste " and a text
    QString move;        ///< keys that change the game in any ordinary state
    QStringList pastes;  ///< texts that the tab takes or refuses
    QStringList routes;  ///< keys that lead to screens which random input would hardly find
    QStringList walk;    ///< keys to start a game, and then keys that bring it to its end if they are repeated
};

QList<Tour> allTours();

} // namespace madang::test
