#include "games/bingo/model/lists/list_table.h"

#include <QRegularExpression>

#include <algorithm>

namespace madang::bingo {
namespace {

bool isJoiner(QChar c) {
    return c == u'\u200C' || c == u'\u200D';
}

QString visible(QString text) {
    // The Hangul filler is a blank that Korean keyboards type.
    text.removeIf([](QChar c) {
        return (c.category() == QChar::Other_Format && !isJoiner(c)) || c == u'\u3164' || c == u'\x1A' || c == u'\x1F';
    });
    return text;
}

QString cleanCell(const QString& raw, bool isHtml) {
    // Qt takes quadratic time to normalise, and a longer cell is too long in any form.
    constexpr int longestNormalised = 1000;
    QString cell = trimmedCell(isHtml ? visible(withoutHtml(raw)) : raw);
    for (QChar& c : cell) {
        if (QStringView(u"\t\n\v\f\r\x85\u2028\u2029").contains(c))
            c = ' ';
    }
    return cell.size() > longestNormalised ? cell : cell.normalized(QString::NormalizationForm_C);
}

/// The lines of a text, in which those that are no rows have been emptied, and what those said.
struct ListLines {
    QStringList lines;
    std::optional<Separator> excelsSeparator;
    AnkiHeader anki;
};

ListLines linesOf(const QString& text) {
    static const QRegularExpression lineEnd("\\R");
    // Excel may name its separator on a line of its own, and a chat puts a list between fences.
    static const QRegularExpression notARow("^(?:\"?sep=(.)\"?|```\\w*)$");
    ListLines found;
    found.lines = visible(text).split(lineEnd);
    for (QString& line : found.lines) {
        if (!line.contains("sep=") && !line.startsWith('`'))
            continue;
        const QRegularExpressionMatch match = notARow.match(line);
        if (match.capturedLength(1) > 0)
            found.excelsSeparator = separatorCalled(match.captured(1));
        if (match.hasMatch())
            line.clear();
    }
    found.anki = ankiHeaderOf(found.lines);
    std::fill_n(found.lines.begin(), found.anki.endLine, QString());
    return found;
}

bool hasText(const QString& line) {
    return !line.trimmed().isEmpty();
}

/// Rows that are skipped have no say in the separator.
QStringList linesAfter(int skipped, QStringList lines) {
    lines.removeIf([](const QString& line) { return !hasText(line); });
    return skipped < lines.size() ? lines.mid(skipped) : lines;
}

ListTable tableOfLines(const QStringList& lines, std::optional<Separator> named, int skipped) {
    ListTable table;
    const QStringList counted = linesAfter(skipped, lines);
    table.separator = named ? *named : likelySeparator(counted);
    table.keptThousands = !named && table.separator == Separator::Comma && commasGroupThousands(counted);
    if (table.keptThousands)
        table.separator = Separator::None;
    table.rows = rowsPartedBy(table.separator, lines);
    if (table.separator == Separator::Bar) {
        static const QRegularExpression markdownRule(R"(^(?=.*--)[-:\s]*+$)");
        table.rows.removeIf(
            [](const Row& row) { return row.cells.size() > 1 && row.cells.join(' ').contains(markdownRule); });
    }
    return table;
}

ListTable tableOfOneLine(const QString& line, int number, std::optional<Separator> chosen) {
    ListTable table;
    const QStringList rows = chosen == Separator::Semicolon ? QStringList() : rowsOfLine(line);
    if (rows.isEmpty()) {
        table.separator = chosen ? *chosen : likelySeparatorOfLine(line);
        for (const QString& word : wordsOfLine(line, table.separator))
            table.rows.append({{word}});
    } else {
        table = tableOfLines(rows, chosen, 0);
    }
    for (Row& row : table.rows)
        row.line = number;
    return table;
}

} // namespace

QString trimmedCell(QStringView cell) {
    // After a virama, a joiner chooses the form of a word's last letter.
    constexpr int viramaClass = 9;
    const auto isBlank = [](QChar c) { return c.isSpace() || isJoiner(c); };
    while (!cell.isEmpty() && isBlank(cell.front()))
        cell = cell.sliced(1);
    while (cell.size() > 1 && isBlank(cell.back()) &&
           !(isJoiner(cell.back()) && cell[cell.size() - 2].combiningClass() == viramaClass))
        cell.chop(1);
    return cell.toString();
}

ListTable tableOf(const ListSource& source) {
    const ListLines text = linesOf(source.text);
    const ListChoices& choices = source.choices;
    ListTable table;
    if (text.anki.lines.isEmpty() && std::ranges::count_if(text.lines, hasText) == 1) {
        const auto only = std::ranges::find_if(text.lines, hasText);
        table = tableOfOneLine(*only, static_cast<int>(only - text.lines.begin()) + 1, choices.separator);
    } else {
        const std::optional<Separator> named = text.anki.separator ? text.anki.separator : text.excelsSeparator;
        table =
            tableOfLines(text.lines, choices.separator ? choices.separator : named, choices.skippedRows.value_or(0));
    }
    table.anki = text.anki;
    for (Row& row : table.rows) {
        table.columnCount = std::max(table.columnCount, static_cast<int>(row.cells.size()));
        for (QString& cell : row.cells)
            cell = cleanCell(cell, text.anki.hasHtml);
    }
    return table;
}

} // namespace madang::bingo
