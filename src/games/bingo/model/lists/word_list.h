#pragma once

#include "core/result.h"
#include "core/storage/files.h"
#include "games/bingo/model/lists/pool.h"

namespace madang::bingo {

constexpr qint64 largestWordList = mebibyte;
constexpr int longestWord = 60;
constexpr int longestClue = 200;

/// The entries of a list, and the words that were dropped because they had come before.
struct WordList {
    QList<Entry> entries;
    QStringList repeats = {};
    QString title = {};
};

/// Why a text is no word list.
struct WordListError {
    enum class Kind { TooLarge, TooManyEntries, LongWord, LongClue, ClueWithoutWord, BadQuotes };

    Kind kind = Kind::TooLarge;
    int line = 0;
};

QString describe(const WordListError& error);

enum class FirstLine { IsEntry, IsTitle };

/// Reads a list as people type, paste or export it. See docs/formats.md.
Result<WordList, WordListError> readWordList(const QString& text, FirstLine first = FirstLine::IsEntry);

/// A text that reads back as these entries.
QString writeWordList(const QList<Entry>& entries);

} // namespace madang::bingo
