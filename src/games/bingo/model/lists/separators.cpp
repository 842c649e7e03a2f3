#include "games/bingo/model/lists/separators.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace madang::bingo {
namespace {

/// libcsv parts cells at one byte, so this stands in for a longer separator.
constexpr char standIn = '\x1F';

// This finds what lies outside quotes. Taking the quotes off is left to libcsv.
constexpr auto quotedCell =
    R"re((?:^|(?<=[,;|，、､；])|(?<= -)) ?"[^"]*+(?:""[^"]*+)*+"(?= *+(?:[,;|，、､；]|- |$)))re";
constexpr auto anyComma = "[,，、､]";
constexpr auto anySemicolon = "[;；]";
constexpr auto partingDash = R"((?<=[^\s0-9]) ++- |(?<=[0-9]) ++- (?! *+[0-9]))";

QString replacedOutsideQuotes(QString text, const QString& pattern, QChar replacement) {
    const QRegularExpression outside(QString(quotedCell) + "(*SKIP)(*FAIL)|" + pattern,
                                     QRegularExpression::MultilineOption);
    return text.replace(outside, replacement);
}

/// The rows, with a letter in place of all that is quoted, be it a cell or a phrase in a cell.
QStringList unquotedRows(const QStringList& lines) {
    static const QRegularExpression quoted(QString(quotedCell) + R"re(|(?<!\S)"[^"\n\t]*+")re",
                                           QRegularExpression::MultilineOption);
    QStringList rows = lines.join('\n').replace(quoted, "q").split('\n');
    rows.removeIf([](const QString& row) { return row.trimmed().isEmpty(); });
    return rows;
}

qsizetype placeOf(Separator separator, const QString& row) {
    static const QRegularExpression dash(partingDash);
    // Bars that only stand around a text, as in |-3|, part nothing.
    static const QRegularExpression partingBar(R"([^|\s]\s*+\|[|\s]*+\S)");
    if (separator == Separator::Bar && !row.contains(partingBar))
        return -1;
    return separator == Separator::Dash ? row.indexOf(dash) : row.indexOf(signOf(separator));
}

bool isInMost(Separator separator, const QStringList& rows) {
    return 2 * std::ranges::count_if(rows, [=](const QString& row) { return placeOf(separator, row) >= 0; }) >
           rows.size();
}

/// Any tab decides, but for a few that were typed into the cells of a table which commas or semicolons part throughout.
bool isPartedByTabs(const QStringList& rows) {
    const auto tabbed = std::ranges::count_if(rows, [](const QString& row) { return row.contains('\t'); });
    const auto partsEveryRow = [&](char sign) {
        return std::ranges::all_of(rows, [=](const QString& row) { return row.section('\t', 0, 0).contains(sign); });
    };
    return tabbed > 0 && (4 * tabbed > rows.size() || !(partsEveryRow(',') || partsEveryRow(';')));
}

/// Of several separators, the one that stands first in the most rows.
Separator foremostOf(const QList<Separator>& candidates, const QStringList& rows) {
    static const QRegularExpression notBetweenDigits("(?<![0-9]),|,(?![0-9])");
    static const QRegularExpression notOfThousands("(?<![0-9]),|,(?![0-9]{3}(?![0-9]))");
    const QRegularExpression& comma = candidates.contains(Separator::Semicolon) ? notBetweenDigits : notOfThousands;
    QList<int> votes(candidates.size());
    for (const QString& row : rows) {
        QList<qsizetype> places;
        for (const Separator candidate : candidates) {
            const qsizetype place = candidate == Separator::Comma ? row.indexOf(comma) : placeOf(candidate, row);
            places << (place < 0 ? row.size() : place);
        }
        if (const auto first = std::ranges::min_element(places); *first < row.size())
            ++votes[first - places.begin()];
    }
    return candidates[std::ranges::max_element(votes) - votes.begin()];
}

} // namespace

QString signOf(Separator separator) {
    constexpr std::array signs{u"", u"\t", u";", u"|", u",", u" - ", u"，", u":", u" "};
    return QString::fromUtf16(signs.at(static_cast<std::size_t>(separator)));
}

std::optional<Separator> separatorCalled(const QString& name) {
    for (std::size_t index = 1; index < separatorNames.names.size(); ++index) {
        const auto separator = static_cast<Separator>(index);
        if (name == signOf(separator) || name.trimmed() == signOf(separator))
            return separator;
    }
    return separatorNames.find(name.trimmed().toLower());
}

Separator likelySeparator(const QStringList& lines) {
    const QStringList rows = unquotedRows(lines);
    if (isPartedByTabs(rows))
        return Separator::Tab;
    QList<Separator> candidates{Separator::Semicolon, Separator::Bar, Separator::Comma, Separator::Dash};
    candidates.removeIf([&](Separator candidate) { return !isInMost(candidate, rows); });
    if (candidates.isEmpty())
        return isInMost(Separator::WideComma, rows) ? Separator::WideComma : Separator::None;
    return candidates.size() == 1 ? candidates.first() : foremostOf(candidates, rows);
}

bool commasGroupThousands(const QStringList& lines) {
    static const QRegularExpression number(R"(^\s*+[-+−]?\p{Sc}?[0-9]{1,3}(?:,[0-9]{3})++(?:\.[0-9]++)?\s*+$)");
    return std::ranges::all_of(lines, [](const QString& line) { return !line.contains(',') || line.contains(number); });
}

QList<Row> rowsPartedBy(Separator separator, const QStringList& lines) {
    if (separator == Separator::None || separator == Separator::Tab) {
        // People type these too, and then a quotation mark is only that.
        const char sign = separator == Separator::Tab ? '\t' : standIn;
        const QList<Row> rows = csvRows(lines, sign);
        return std::ranges::any_of(rows, &Row::hasBadQuotes) ? plainRows(lines, sign) : rows;
    }
    QList<Row> rows;
    if (separator == Separator::Dash || separator == Separator::WideComma) {
        const QString pattern = separator == Separator::Dash ? partingDash : signOf(separator);
        rows = csvRows(replacedOutsideQuotes(lines.join('\n'), pattern, standIn).split('\n'), standIn);
    } else {
        rows = csvRows(lines, signOf(separator).front().toLatin1());
    }
    // A mark inside a cell, as in 3" nail, leaves no doubt where the cell ends. Nor do spreadsheets write the others.
    const bool isCsv = separator == Separator::Comma || separator == Separator::Semicolon;
    const auto opensQuote = [](const QString& cell) { return cell.trimmed().startsWith('"'); };
    for (Row& row : rows)
        row.hasBadQuotes = row.hasBadQuotes && isCsv && std::ranges::any_of(row.cells, opensQuote);
    return rows;
}

Separator likelySeparatorOfLine(const QString& line) {
    const QString bare = unquotedRows({line}).value(0);
    if (bare.contains('\t'))
        return Separator::Tab;
    const auto countOf = [&](QStringView signs) {
        return std::ranges::count_if(bare, [=](QChar c) { return signs.contains(c); });
    };
    const auto semicolons = countOf(u";；");
    const auto commas = countOf(u",，、､");
    if (semicolons + commas == 0)
        return Separator::None;
    return semicolons >= commas ? Separator::Semicolon : Separator::Comma;
}

QStringList wordsOfLine(const QString& line, Separator separator) {
    if (separator == Separator::Tab)
        return line.split('\t');
    if (separator != Separator::Comma && separator != Separator::Semicolon)
        return rowsPartedBy(separator, {line}).value(0).cells;
    const QString parted =
        replacedOutsideQuotes(line, separator == Separator::Comma ? anyComma : anySemicolon, standIn);
    return csvRows({parted}, standIn).value(0).cells;
}

QStringList rowsOfLine(const QString& line) {
    static const QRegularExpression tabOrComma("[\t,，]");
    QStringList rows = replacedOutsideQuotes(line, anySemicolon, '\n').split('\n');
    rows.removeIf([](const QString& row) { return row.trimmed().isEmpty(); });
    const auto hasColumns = [](const QString& row) { return row.contains(tabOrComma); };
    return rows.size() > 1 && std::ranges::all_of(unquotedRows(rows), hasColumns) ? rows : QStringList();
}

std::optional<Separator> separatorWithin(const QString& cell) {
    for (const Separator separator : {Separator::Semicolon, Separator::Bar, Separator::Dash}) {
        if (placeOf(separator, cell) > 0)
            return separator;
    }
    // One comma is more likely that of a sentence.
    for (const Separator separator : {Separator::Comma, Separator::WideComma}) {
        if (cell.count(signOf(separator)) > 1)
            return separator;
    }
    return std::nullopt;
}

} // namespace madang::bingo
