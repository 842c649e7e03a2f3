#pragma once

#include "core/json.h"
#include "games/bingo/model/card.h"

namespace madang::bingo {

constexpr int highestTop = 99;

/// A word of a list, and its clue if it has one.
struct Entry {
    QString word;
    QString clue = {};

    bool operator==(const Entry&) const = default;
};

/// What cards are filled from: the numbers from 1 to a top, or else a word list. Its entries are numbered from 1.
struct Pool {
    int top = mostCells;
    QList<Entry> words = {};

    bool hasWords() const { return !words.isEmpty(); }
    int size() const { return hasWords() ? static_cast<int>(words.size()) : top; }
    QString textOf(int number) const { return hasWords() ? words[number - 1].word : QString::number(number); }
    QString clueOf(int number) const { return words.value(number - 1).clue; }

    /// The one of these entries that was typed, or else the first word that starts so. Case does not matter, nor does a
    /// syllable that an input method has only half composed.
    std::optional<int> find(const QString& typed, const QList<int>& among) const;

    QJsonValue toJson() const;

    /// A missing value is the numbers 1 to 25.
    static Pool fromJson(const QJsonValue& value);

    bool operator==(const Pool&) const = default;
};

QJsonValue toJson(const Card& card);
Card cardFrom(const QJsonValue& value, const Pool& pool);

} // namespace madang::bingo
