#pragma once

#include "games/bridge/model/dealing/briefs/recipes.h"

#include "games/bridge/model/cards/board_words.h"
#include <QLocale>

namespace madang::bridge {

constexpr int mostBoardsToDeal = 1000;

/// What the Deal button deals.
struct DealRequest {
    int boards = 1;
    QString event = {};
    std::optional<std::uint64_t> seed = {};
    Brief brief = {};
};

enum class PaperLayout { HandRecords, Teaching, OneSeat };

/// How boards are shown and printed.
struct Options {
    bool analyses = true;
    bool hidesHands = false;
    bool writesLetters = false;
    bool letterPaper = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    bool printsRed = true;
    bool printsTables = true;
    PaperLayout layout = PaperLayout::HandRecords;
    Seat printedSeat = Seat::South;
};

/// What the Bridge tab remembers beside its boards.
struct Preferences {
    static Preferences fromJson(const QJsonObject& save);
    /// Version 1 had plain conditions for each seat.
    static void migrate(QJsonObject& save);

    void addTo(QJsonObject& save) const;

    DealRequest request; ///< the last one, with the last seed that was given
    Options options;
    QList<Recipe> recipes; ///< the person's own
};

inline Notation notationOf(const Options& options) {
    return options.writesLetters ? Notation::Letters : Notation::Symbols;
}

} // namespace madang::bridge
