#include "games/bingo/model/lists/word_list.h"

#include "games/bingo/model/lists/csv_rows.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QSet>

namespace madang::bingo {
namespace {

using Kind = WordListError::Kind;
using Rows = Result<QList<Row>, BadQuotes>;

struct WordListWords {
    Q_DECLARE_TR_FUNCTIONS(WordList)
};

QStringList visibleLinesOf(QString text) {
    // The joiner stays, because it holds some emoji together. The Hangul filler is a blank that Korean keyboards type.
    text.removeIf([](QChar c) {
        return (c.category() == QChar::Other_Format && c != u'\u200D') || c == u'\u3164' || c == u'\x1A';
    });
    static const QRegularExpression lineEnd("\\R");
    // Excel may name its separator on a line of its own, and a chat puts a list between fences.
    static const QRegularExpression notAnEntry("^(\"?sep=.\"?|```\\w*)$");
    return text.normalized(QString::NormalizationForm_C).split(lineEnd).replaceInStrings(notAnEntry, {});
}

QList<Row> plainRows(const QStringList& lines) {
    QList<Row> rows;
    for (int index = 0; index < lines.size(); ++index) {
        if (!lines[index].trimmed().isEmpty())
            rows.append({lines[index].split('\t'), index + 1});
    }
    return rows;
}

QList<Row> rowsOfOneLine(const Row& only) {
    static const QRegularExpression otherCommas("[，、､]");
    QStringList cells = only.cells;
    if (cells.size() == 1) {
        const QString line = QString(cells.first()).replace(otherCommas, ",");
        const Rows quoted = csvRows({line}, ',');
        cells = quoted ? quoted->value(0).cells : line.split(',');
    }
    QList<Row> rows;
    for (const QString& cell : std::as_const(cells))
        rows.append({{cell}, only.line});
    return rows;
}

/// A tab inside a quoted cell of a CSV is part of that cell.
bool hasTabOutsideQuotes(const QStringList& lines) {
    static const QRegularExpression quotedCell(R"re((?:^|[,;])"[^"]*+(?:""[^"]*+)*+"(?=[,;]|$))re",
                                               QRegularExpression::MultilineOption);
    return lines.join('\n').remove(quotedCell).contains('\t');
}

/// A spreadsheet writes its separator in every row, though a title may stand above them. A comma in only
/// half of the lines or fewer belongs to their words.
Rows rowsOf(const QStringList& lines) {
    const QList<Row> plain = plainRows(lines);
    if (plain.size() == 1)
        return rowsOfOneLine(plain.first());
    const auto hasColumns = [](const Row& row) { return row.cells.size() > 1; };
    const bool hasTabs = hasTabOutsideQuotes(lines);
    for (const char separator : hasTabs ? QByteArray() : QByteArray(",;")) {
        Rows table = csvRows(lines, separator);
        const auto looksQuoted = [=](const Row& row) { return row.cells.first().contains(separator); };
        if (table ? 2 * std::ranges::count_if(*table, hasColumns) > table->size()
                  : std::ranges::all_of(plain, looksQuoted))
            return table;
    }
    const Rows quoted = csvRows(lines, '\t');
    return quoted ? *quoted : plain;
}

/// Takes off a bullet that every row has, or numbering that counts up by one.
void dropListMarks(QList<Row>& rows) {
    static const QRegularExpression bullet(R"(^(?:[•·∙◦▪■□●○‣※ㆍ・]|[-*–—](?=\s)))",
                                           QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression numbering(R"(^\(?([0-9]{1,4})[.)、](?![0-9]))");
    for (const QRegularExpression& mark : {bullet, numbering}) {
        QList<QRegularExpressionMatch> found;
        for (const Row& row : std::as_const(rows)) {
            const QRegularExpressionMatch match = mark.match(row.cells.first());
            if (!match.hasMatch() || (mark == numbering && !found.isEmpty() &&
                                      match.captured(1).toInt() != found.last().captured(1).toInt() + 1))
                break;
            found.append(match);
        }
        for (qsizetype index = 0; found.size() == rows.size() && index < rows.size(); ++index) {
            QStringList& cells = rows[index].cells;
            cells.first() = cells.first().mid(found[index].capturedLength()).trimmed();
            if (cells.first().isEmpty() && cells.size() > 1) // a word processor puts a tab after the mark
                cells.removeFirst();
        }
    }
}

} // namespace

Result<WordList, WordListError> readWordList(const QString& text, FirstLine first) {
    if (text.size() > largestWordList)
        return WordListError{Kind::TooLarge};
    WordList list;
    QStringList lines = visibleLinesOf(text);
    const auto title = std::ranges::find_if(lines, [](const QString& line) { return !line.trimmed().isEmpty(); });
    if (first == FirstLine::IsTitle && title != lines.end())
        list.title = std::exchange(*title, {}).simplified();
    const Rows read = rowsOf(lines);
    if (!read)
        return WordListError{Kind::BadQuotes, read.error().line};

    QList<Row> rows = *read;
    for (Row& row : rows) {
        for (QString& cell : row.cells)
            cell = cell.replace('\n', ' ').replace('\t', ' ').trimmed();
    }
    rows.removeIf([](const Row& row) { return row.cells.value(0).isEmpty() && row.cells.value(1).isEmpty(); });
    dropListMarks(rows);

    QSet<QString> seen;
    for (const Row& row : std::as_const(rows)) {
        const Entry entry{row.cells.value(0), row.cells.value(1)};
        if (entry.word.isEmpty() && !entry.clue.isEmpty())
            return WordListError{Kind::ClueWithoutWord, row.line};
        if (entry.word.toUcs4().size() > longestWord)
            return WordListError{Kind::LongWord, row.line};
        if (entry.clue.toUcs4().size() > longestClue)
            return WordListError{Kind::LongClue, row.line};
        if (seen.contains(entry.word))
            list.repeats << entry.word;
        else if (!entry.word.isEmpty())
            list.entries << entry;
        if (list.entries.size() > mostEntries)
            return WordListError{Kind::TooManyEntries, row.line};
        if (!entry.word.isEmpty())
            seen.insert(entry.word);
    }
    return list;
}

QString writeWordList(const QList<Entry>& entries) {
    const auto quoted = [](QString cell) { return cell.contains('"') ? '"' + cell.replace('"', "\"\"") + '"' : cell; };
    QString text;
    for (const Entry& entry : entries) {
        // A tab keeps commas from being read as columns.
        const bool needsTab = !entry.clue.isEmpty() || entry.word.contains(',') || entry.word.contains(';');
        text += quoted(entry.word) + (needsTab ? '\t' + quoted(entry.clue) : QString()) + '\n';
    }
    return text;
}

QString describe(const WordListError& error) {
    switch (error.kind) {
    case Kind::TooLarge: return WordListWords::tr("A word list may be at most 1 MiB.");
    case Kind::TooManyEntries:
        return WordListWords::tr("Line %1: A list holds at most %L2 words.").arg(error.line).arg(mostEntries);
    case Kind::LongWord:
        return WordListWords::tr("Line %1: A word may have at most %2 characters.").arg(error.line).arg(longestWord);
    case Kind::LongClue:
        return WordListWords::tr("Line %1: A clue may have at most %2 characters.").arg(error.line).arg(longestClue);
    case Kind::ClueWithoutWord: return WordListWords::tr("Line %1: This clue has no word before it.").arg(error.line);
    case Kind::BadQuotes: break;
    }
    return WordListWords::tr("Line %1: A quotation mark is out of place, or never closed.").arg(error.line);
}

} // namespace madang::bingo
