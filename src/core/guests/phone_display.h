#pragma once

#include "core/turns/character.h"
#include "core/turns/seats.h"

#include <QStringList>

namespace madang {

/// What pressing something on a phone means. Each game numbers its own.
enum class Tap : int {};

/// All that one phone shows, in parts that any game could use. It is made from that guest's view, so it holds nobody
/// else's secret.
struct PhoneDisplay {
    /// A cell of the grid, a chip or a button. Without a tap it cannot be pressed.
    struct Key {
        /// A key that is Lit is marked, and stands out among the marked ones. One that is Wrong should not be marked.
        enum class Look { Plain, Warm, Hot, Marked, Lit, Wrong, Red, Dim };

        QString text; ///< a second line is written small
        std::optional<Tap> tap = {};
        Look look = Look::Plain;
        QString confirmation = {}; ///< with this, a press only picks the cell, and a button of this name sends it

        bool operator==(const Key&) const = default;
    };

    /// Dice, and what they read as.
    struct Tray {
        QString label;
        QString figure;
        QList<int> dice;
        bool isCovered = false; ///< then it shows only while it is held

        bool operator==(const Tray&) const = default;
    };

    /// A row of playing cards to look at.
    struct Rack {
        QString label;
        QList<Key> cards = {};
        bool isLarge = false;

        bool operator==(const Rack&) const = default;
    };

    /// A few words beside a face.
    struct Remark {
        Character face = Character::Cat;
        QString text;

        bool operator==(const Remark&) const = default;
    };

    /// Somebody on the way from a start to a finish.
    struct Pawn {
        Remark who;
        double along = 0; ///< from 0 to 1
        bool isOwn = false;

        bool operator==(const Pawn&) const = default;
    };

    /// Somebody's standing.
    struct Score {
        Remark who;
        int figure = 0;

        bool operator==(const Score&) const = default;
    };

    /// An outcome that stays on the phone, in place of what is asked, until its owner presses the button.
    struct Prelude {
        QString title;
        QString note;
        QList<Tray> trays;
        QString stamp;
        QString button = {};

        bool operator==(const Prelude&) const = default;
    };

    /// Whether this tap is on it.
    bool offers(Tap tap) const {
        return std::ranges::count(cells, tap, &Key::tap) + std::ranges::count(buttons, tap, &Key::tap) > 0;
    }

    // Who I am, and what is asked.
    QString name;
    Character face = Character::Cat;
    QString subtitle = {}; ///< names the game
    QString title = {};
    QString note = {};

    // The game, from the top down.
    std::optional<Prelude> prelude = {};
    QList<Pawn> track = {};
    QList<Tray> trays = {};
    QString stamp = {}; ///< across the trays
    QList<Rack> racks = {};
    int columns = 1;
    bool hasCards = false; ///< then the cells are playing cards
    bool isCard = false;   ///< then the cells make a square that fills the screen
    QList<Key> cells = {};
    QString chipsLabel = {};
    QList<Key> chips = {};
    QList<Score> scores = {};
    QString newsLabel = {};
    QList<Remark> news = {}; ///< the latest first
    QString footnote = {};

    QList<Key> buttons = {}; ///< two at most
    QStringList help = {};   ///< the paragraphs of How to play
    Rgb ground = 0x14494D;
    Question question = {}; ///< that its taps answer

    bool operator==(const PhoneDisplay&) const = default;
};

} // namespace madang
