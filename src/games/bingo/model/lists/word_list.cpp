#include "games/bingo/model/lists/word_list.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace madang::bingo {
namespace {

using Kind = WordListError::Kind;

struct WordListWords {
    Q_DECLARE_TR_FUNCTIONS(WordList)
};

/// Gathers the entries from a list's table, and notes what becomes of each cell.
class EntryGatherer {
public:
    EntryGatherer(WordList& list, const ListChoices& choices)
        : m_list(list), m_allowsLoneClues(choices.wordColumn || choices.clueColumn) {}

    void gather() {
        const ListLayout& layout = m_list.layout;
        for (int row = layout.firstRow; row < m_list.table.rows.size(); ++row) {
            if (layout.wordColumn != noColumn) {
                take(row, layout.wordColumn);
                continue;
            }
            for (int column = 0; column < m_list.table.rows.at(row).cells.size(); ++column) {
                if (column != layout.numberColumn && std::ranges::binary_search(layout.filledColumns, column))
                    take(row, column);
            }
        }
        if (!m_loneClues.isEmpty())
            m_list.notices.append({ListNotice::Kind::RowsWithoutWord, m_loneClues});
        if (!m_repeats.isEmpty())
            m_list.notices.append({ListNotice::Kind::Repeats, m_repeats});
    }

private:
    std::optional<WordListError> faultOf(const Row& row, const Entry& entry) const {
        if (row.hasBadQuotes)
            return WordListError{Kind::BadQuotes, row.line};
        if (entry.word.isEmpty())
            return entry.clue.isEmpty() || m_allowsLoneClues
                       ? std::nullopt
                       : std::optional(WordListError{Kind::ClueWithoutWord, row.line});
        if (entry.word.toUcs4().size() > longestWord) {
            const std::optional<Separator> within = separatorWithin(entry.word);
            return within && within != m_list.table.separator ? WordListError{Kind::UnpartedLine, row.line, *within}
                                                              : WordListError{Kind::LongWord, row.line};
        }
        if (entry.clue.toUcs4().size() > longestClue)
            return WordListError{Kind::LongClue, row.line};
        if (m_list.entries.size() == mostEntries && !m_seen.contains(entry.word))
            return WordListError{Kind::TooManyEntries, row.line};
        return std::nullopt;
    }

    void take(int row, int column) {
        const Row& read = m_list.table.rows.at(row);
        const int clueColumn = m_list.layout.clueColumn;
        const Entry entry{read.cells.value(column), read.cells.value(clueColumn)};
        if (const std::optional<WordListError> fault = faultOf(read, entry)) {
            const bool isOfClue = fault->kind == Kind::LongClue || fault->kind == Kind::ClueWithoutWord;
            m_list.uses[{row, isOfClue ? clueColumn : column}] = CellUse::Refused;
            m_list.error = m_list.error.value_or(*fault);
        } else if (entry.word.isEmpty()) {
            if (!entry.clue.isEmpty())
                m_loneClues << entry.clue;
        } else if (m_seen.contains(entry.word)) {
            m_repeats << entry.word;
        } else {
            m_seen.insert(entry.word);
            m_list.entries << entry;
            m_list.uses[{row, column}] = CellUse::Word;
            if (clueColumn != noColumn)
                m_list.uses[{row, clueColumn}] = CellUse::Clue;
        }
    }

    WordList& m_list;
    bool m_allowsLoneClues;
    QSet<QString> m_seen;
    QStringList m_repeats;
    QStringList m_loneClues;
};

QString titleAbove(int firstRow, const ListTable& table) {
    for (int row = 0; row < firstRow; ++row) {
        const QStringList cells = filledCellsOf(table.rows[row]);
        if (!cells.isEmpty())
            return cells.size() == 1 && !isHeading(cells.first()) ? cells.first().simplified() : QString();
    }
    return {};
}

QString writtenCell(QString cell) {
    return cell.contains('"') ? '"' + cell.replace('"', "\"\"") + '"' : cell;
}

QString writtenRow(const QString& word, const QString& clue) {
    // A tab keeps commas from being read as columns.
    const bool needsTab = !clue.isEmpty() || word.contains(',') || word.contains(';') || word.contains('|') ||
                          word.contains(" - ") || word.contains(u'，');
    return writtenCell(word) + (needsTab ? '\t' + writtenCell(clue) : QString()) + '\n';
}

} // namespace

WordList readWordList(const ListSource& source) {
    WordList list;
    if (source.text.size() > largestWordList) {
        list.error = WordListError{Kind::TooLarge};
        return list;
    }
    static const QRegularExpression quotedCell(R"((^|[\t,;|，、､；]| - ) *+")", QRegularExpression::MultilineOption);
    if (const qsizetype at = readsQuotedCells() ? -1 : source.text.indexOf(quotedCell); at >= 0) {
        list.error = WordListError{Kind::QuotedCell, static_cast<int>(source.text.left(at).count('\n')) + 1};
        return list;
    }
    list.table = tableOf(source);
    list.layout = layoutOf(list.table, source.choices);
    dropListMarks(list.table, list.layout);
    list.title = titleAbove(list.layout.firstRow, list.table);
    list.notices = noticesOf(list.table, list.layout, source.choices);
    if (!list.table.rows.isEmpty() && list.layout.wordColumn >= list.table.columnCount)
        list.error = WordListError{Kind::NoSuchColumn};
    else
        EntryGatherer(list, source.choices).gather();
    return list;
}

QString writeWordList(const QList<Entry>& entries) {
    QString plain;
    for (const Entry& entry : entries)
        plain += writtenRow(entry.word, entry.clue);
    if (readWordList({plain}).entries == entries)
        return plain;
    // Headings and numbering are taken off only once, so these protect words that look like either.
    QString guarded = "Word\tClue\n";
    int number = 0;
    for (const Entry& entry : entries)
        guarded += writtenRow(QString::number(++number) + ". " + entry.word, entry.clue);
    return guarded;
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
    case Kind::UnpartedLine:
        return WordListWords::tr("Line %1: This line seems to be parted by “%2”, but the list is not. Part every line "
                                 "in the same way.")
            .arg(QString::number(error.line), signOf(error.separator).trimmed());
    case Kind::ClueWithoutWord: return WordListWords::tr("Line %1: This clue has no word before it.").arg(error.line);
    case Kind::NoSuchColumn:
        return WordListWords::tr("The list does not have the column that was chosen for the words.");
    case Kind::QuotedCell:
        return WordListWords::
            tr("Line %1 has a cell in quotation marks. This Madang was built without libcsv, and cannot read those.")
                .arg(error.line);
    case Kind::BadQuotes: break;
    }
    return WordListWords::tr("Line %1: A quotation mark is out of place, or never closed.").arg(error.line);
}

} // namespace madang::bingo
