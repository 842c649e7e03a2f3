#pragma once

#include "core/json.h"
#include "games/bingo/model/lists/csv_rows.h"

#include <optional>

namespace madang::bingo {

/// What parts the cells of a row.
enum class Separator { None, Tab, Semicolon, Bar, Comma, Dash, WideComma, Colon, Space };

constexpr EnumNames<Separator, 9> separatorNames{"none", "tab",        "semicolon", "pipe", "comma",
                                                 "dash", "wide-comma", "colon",     "space"};

/// As it is typed. None has no sign.
QString signOf(Separator separator);

/// The separator with this name or sign.
std::optional<Separator> separatorCalled(const QString& name);

/// The separator of a text of several lines, by the rules in docs/formats.md.
Separator likelySeparator(const QStringList& lines);

/// Whether every comma in the lines belongs to a line that is one number, such as 1,000.
bool commasGroupThousands(const QStringList& lines);

QList<Row> rowsPartedBy(Separator separator, const QStringList& lines);

/// What parts the words of a list that is written on one line.
Separator likelySeparatorOfLine(const QString& line);
QStringList wordsOfLine(const QString& line, Separator separator);

/// The rows of a table that is written on one line with semicolons between them, as Quizlet does. Else empty.
QStringList rowsOfLine(const QString& line);

/// What seems to part a cell that was read whole.
std::optional<Separator> separatorWithin(const QString& cell);

} // namespace madang::bingo
