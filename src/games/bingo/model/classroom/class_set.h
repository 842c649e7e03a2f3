#pragma once

#include "games/bingo/model/lists/pool.h"

namespace madang::bingo {

constexpr int mostClassCards = 500;

/// What cards to make for a class.
struct CardOrder {
    Grid grid;
    int count = 24;
    bool freeCentre = false; ///< only for a card of odd width

    int entriesNeeded() const { return grid.cellCount() - (freeCentre ? 1 : 0); }
    bool operator==(const CardOrder&) const = default;
};

/// No two cards have the same lines, and each entry is on as many as any other, give or take one.
/// The pool must be large enough for one card. The cards are also unlike those that are `taken`.
QList<Card> dealClassCards(const CardOrder& order, int poolSize, Chance& chance, const QList<Card>& taken = {});

/// A class's numbered cards, and what they are filled from.
struct ClassSet {
    QString title;
    Pool pool;
    QList<Card> cards; ///< at least one, and all of one shape
    int target = 1;    ///< lines to win

    CardOrder order() const {
        return {cards.first().grid(), static_cast<int>(cards.size()), cards.first().hasFreeCentre()};
    }

    QJsonObject toJson() const;
    static ClassSet fromJson(const QJsonValue& value);

    bool operator==(const ClassSet&) const = default;
};

/// With which of these calls, counted from 1, a card first has so many lines.
std::optional<int> winningCall(const Card& card, const QList<int>& calls, int target);

/// The median number of calls after which the first pupil wins, in simulated rounds with these very cards.
int callsToFirstWin(const ClassSet& set);

} // namespace madang::bingo
