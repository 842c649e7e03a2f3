#pragma once

#include "core/turns/character.h"
#include "core/turns/seats.h"
#include <QStringList>

namespace madang {

/// What pressing something on a phone means. Each game numbers its own.
enum class Tap : int {};

/// All that one phone shows. It is made from that guest's view, so it holds nobody else's secret.
struct PhoneDisplay {
    /// Two dice.
    struct Dice {
        std::array<int, 2> faces{};
        QString cover = {}; ///< with this they show only while they are held

        bool operator==(const Dice&) const = default;
    };

    /// A cell of the grid, or a button under it. Without a tap it cannot be pressed.
    struct Key {
        /// A key that is Lit is marked, and stands out among the marked ones.
        enum class Look { Plain, Warm, Hot, Marked, Lit };

        QString text;
        std::optional<Tap> tap = {};
        Look look = Look::Plain;
        QString confirmation = {}; ///< with this, a press only picks the cell, and a button of this name sends it

        bool operator==(const Key&) const = default;
    };

    /// Whether this tap is on it.
    bool offers(Tap tap) const {
        return std::ranges::count(cells, tap, &Key::tap) + std::ranges::count(buttons, tap, &Key::tap) > 0;
    }

    QString name;
    Character face = Character::Cat;
    QString standing = {}; ///< beside the name, such as the points
    QString title = {};
    QString note = {};
    std::optional<Dice> dice = {};
    int columns = 1;
    QList<Key> cells = {};
    QList<Key> buttons = {};
    QStringList lines = {}; ///< at the foot, such as what has just happened
    Rgb ground = 0x14494D;  ///< dark enough for white text
    Question question = {}; ///< that its taps answer

    bool operator==(const PhoneDisplay&) const = default;
};

} // namespace madang
