#include "games/bingo/model/lists/list_notices.h"

#include "core/words/shortened.h"

#include <QCoreApplication>

#include <algorithm>

namespace madang::bingo {
namespace {

using NoticeKind = ListNotice::Kind;

constexpr int mostNamed = 4;

struct ListNoticeWords {
    Q_DECLARE_TR_FUNCTIONS(ListNotice)
};

QString someOf(const QStringList& texts, int most, int letters) {
    QStringList named;
    for (const QString& text : texts.mid(0, most))
        named << shortened(text, letters);
    return named.join(", ") + (texts.size() > most ? ", …" : "");
}

/// The first texts that these columns hold.
ListNotice aboutColumns(NoticeKind kind, const QList<int>& columns, const ListTable& table, int firstRow) {
    ListNotice notice{kind};
    for (const int column : columns)
        notice.places << column + 1;
    for (int row = firstRow; row < table.rows.size() && notice.examples.size() <= mostNamed; ++row) {
        for (const int column : columns.mid(0, mostNamed)) {
            if (const QString cell = table.rows[row].cells.value(column); !cell.isEmpty())
                notice.examples << cell;
        }
    }
    return notice;
}

/// First rows that alone have no clue may be a title, but may as well be words.
QList<ListNotice> noticeOfTitle(const ListTable& table, const ListLayout& layout) {
    const auto hasClue = [&](const Row& row) { return !row.cells.value(layout.clueColumn).isEmpty(); };
    const auto fits = [&](const Row& row) { return hasClue(row) || filledCellsOf(row).isEmpty(); };
    const auto body = std::ranges::find_if(table.rows, hasClue);
    const auto above = static_cast<int>(body - table.rows.begin());
    if (above >= table.rows.end() - body || !std::all_of(body, table.rows.end(), fits))
        return {};
    for (int row = above - 1; row >= 0; --row) {
        if (!fits(table.rows[row]))
            return {{NoticeKind::LikelyHeading, filledCellsOf(table.rows[row]), {row + 1}}};
    }
    return {};
}

QList<ListNotice> noticesOfRows(const ListTable& table, const ListLayout& layout, const ListChoices& choices) {
    QStringList above;
    for (int row = 0; row < layout.firstRow; ++row)
        above << filledCellsOf(table.rows[row]);
    if (!above.isEmpty())
        return {{NoticeKind::TopRows, above}};
    if (choices.skippedRows)
        return {};
    if (layout.filledColumns.size() < 2) {
        const QStringList first = filledCellsOf(table.rows.value(0));
        return isHeadingOfWords(first.value(0)) ? QList<ListNotice>{{NoticeKind::LikelyHeading, first, {1}}}
                                                : QList<ListNotice>();
    }
    // Headings under a longer title, or beside one that is not usual, are too unsure to pass over.
    constexpr int deepestHeading = 6;
    for (int row = 0; row < deepestHeading && row < table.rows.size(); ++row) {
        const QStringList cells = filledCellsOf(table.rows[row]);
        if (cells.size() > 1 && std::ranges::count_if(cells, isHeading) > (row == 0 ? 0 : 1))
            return {{NoticeKind::LikelyHeading, cells, {row + 1}}};
    }
    return noticeOfTitle(table, layout);
}

/// The column whose heading says that it has the words, if that of the chosen column does not.
std::optional<int> otherColumnOfWords(const ListTable& table, const ListLayout& layout) {
    const QStringList headings = table.rows.value(layout.firstRow - 1).cells;
    const auto named = std::ranges::find_if(headings, isHeadingOfWords);
    if (named == headings.end() || isHeadingOfWords(headings.value(layout.wordColumn)))
        return std::nullopt;
    return static_cast<int>(named - headings.begin());
}

QList<ListNotice> noticesOfColumns(const ListTable& table, const ListLayout& layout, const ListChoices& choices) {
    QList<ListNotice> notices;
    const auto add = [&](NoticeKind kind, const QList<int>& columns) {
        if (!columns.isEmpty())
            notices << aboutColumns(kind, columns, table, layout.firstRow);
    };
    const auto isRead = [&](int column) { return column == layout.wordColumn || column == layout.clueColumn; };
    QList<int> ankis = table.anki.ownColumns;
    ankis.removeIf(isRead);
    add(NoticeKind::AnkiColumns, ankis);
    if (layout.numberColumn != noColumn && !isRead(layout.numberColumn))
        add(NoticeKind::RowNumbers, {layout.numberColumn});
    if (layout.wordColumn == noColumn)
        return notices;

    if (!choices.wordColumn && ankis.isEmpty()) {
        QList<int> empty;
        for (int column = 0; column < layout.filledColumns.value(0); ++column)
            empty << column;
        add(NoticeKind::EmptyColumns, empty);
    }
    if (!choices.wordColumn && layout.clueColumn != noColumn) {
        if (const std::optional<int> headed = otherColumnOfWords(table, layout))
            add(NoticeKind::WordsElsewhere, {*headed});
        else if (startOfCount(table, layout.firstRow, layout.wordColumn))
            add(NoticeKind::CountingWords, {layout.wordColumn});
    }
    QList<int> unread = layout.filledColumns;
    unread.removeIf([&](int column) { return isRead(column) || column == layout.numberColumn; });
    add(NoticeKind::UnreadColumns, unread);
    return notices;
}

} // namespace

QList<ListNotice> noticesOf(const ListTable& table, const ListLayout& layout, const ListChoices& choices) {
    QList<ListNotice> notices;
    if (!table.anki.lines.isEmpty())
        notices.append({NoticeKind::AnkiLines, table.anki.lines});
    if (table.keptThousands)
        notices.append({NoticeKind::Thousands});
    return notices + noticesOfRows(table, layout, choices) + noticesOfColumns(table, layout, choices);
}

QString describe(const ListNotice& notice) {
    QStringList numbers;
    for (const int place : notice.places.mid(0, mostNamed + 1))
        numbers << QString::number(place);
    const QString places = someOf(numbers, mostNamed, 20);
    const QString examples = someOf(notice.examples, mostNamed, 20);
    const bool isOne = notice.places.size() == 1;
    switch (notice.kind) {
    case NoticeKind::AnkiLines: return ListNoticeWords::tr("Anki’s first lines are not words: %1").arg(examples);
    case NoticeKind::AnkiColumns: return ListNoticeWords::tr("Anki’s own columns were passed over: %1").arg(places);
    case NoticeKind::TopRows: return ListNoticeWords::tr("Passed over at the top: %1").arg(examples);
    case NoticeKind::LikelyHeading:
        return ListNoticeWords::tr("Row %1 was read, but may be a title or headings: %2").arg(places, examples);
    case NoticeKind::EmptyColumns: return ListNoticeWords::tr("Empty columns were passed over: %1").arg(places);
    case NoticeKind::RowNumbers:
        return ListNoticeWords::tr("Column %1 only marks the rows, and was passed over: %2").arg(places, examples);
    case NoticeKind::CountingWords:
        return ListNoticeWords::tr("The words in column %1 may be row numbers: %2").arg(places, examples);
    case NoticeKind::WordsElsewhere:
        return ListNoticeWords::tr("By its heading, column %1 may have the words: %2").arg(places, examples);
    case NoticeKind::UnreadColumns:
        return (isOne ? ListNoticeWords::tr("Column %1 was not read: %2")
                      : ListNoticeWords::tr("Columns %1 were not read: %2"))
            .arg(places, examples);
    case NoticeKind::Thousands: return ListNoticeWords::tr("Numbers like 1,000 were kept whole.");
    case NoticeKind::RowsWithoutWord: return ListNoticeWords::tr("Clues with no word were left out: %1").arg(examples);
    case NoticeKind::Repeats: break;
    }
    return ListNoticeWords::tr("Repeats were left out: %1").arg(someOf(notice.examples, 20, 120));
}

} // namespace madang::bingo
