#pragma once

#include "core/storage/files.h"
#include "games/bingo/model/lists/separators.h"

namespace madang::bingo {

constexpr qint64 largestWordList = mebibyte;

/// In place of a column's index: as that of the words, every cell is a word, and as that of the clues, there are none.
constexpr int noColumn = -1;

/// What a person has said about how to read a list. The rest is worked out from the text. Columns count from 0.
struct ListChoices {
    std::optional<Separator> separator = {};
    std::optional<int> skippedRows = {};
    std::optional<int> wordColumn = {};
    std::optional<int> clueColumn = {};

    bool operator==(const ListChoices&) const = default;
};

/// A word list as it was typed, pasted or opened, and how it is to be read.
struct ListSource {
    QString text = {};
    ListChoices choices = {};

    bool isBlank() const { return text.trimmed().isEmpty(); }

    QJsonObject toJson() const;

    /// A missing value is a blank list.
    static ListSource fromJson(const QJsonValue& value);

    bool operator==(const ListSource&) const = default;
};

} // namespace madang::bingo
