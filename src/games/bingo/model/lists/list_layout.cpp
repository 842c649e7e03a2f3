#include "games/bingo/model/lists/list_layout.h"

#include "games/bingo/model/lists/word_list.h"

#include <QRegularExpression>

#include <algorithm>

namespace madang::bingo {
namespace {

QString headingNameOf(const QString& cell) {
    const bool endsInSign = cell.endsWith('.') || cell.endsWith(':') || cell.endsWith(u'：');
    return (endsInSign ? cell.chopped(1) : cell).toCaseFolded();
}

/// The rows from this one on that are not empty.
QList<int> filledRowsFrom(int first, const ListTable& table) {
    QList<int> filled;
    for (int row = first; row < table.rows.size(); ++row) {
        if (!std::ranges::all_of(table.rows[row].cells, &QString::isEmpty))
            filled << row;
    }
    return filled;
}

QList<int> filledColumnsFrom(int firstRow, const ListTable& table) {
    QList<bool> isFilled(table.columnCount);
    for (int row = firstRow; row < table.rows.size(); ++row) {
        const QStringList& cells = table.rows[row].cells;
        for (int column = 0; column < cells.size(); ++column)
            isFilled[column] = isFilled[column] || !cells[column].isEmpty();
    }
    for (const int column : table.anki.ownColumns) {
        if (column < table.columnCount)
            isFilled[column] = false;
    }
    QList<int> filled;
    for (int column = 0; column < table.columnCount; ++column) {
        if (isFilled[column])
            filled << column;
    }
    return filled;
}

int rowAfterHeadings(const ListTable& table) {
    const QList<int> filled = filledRowsFrom(0, table);
    if (filled.isEmpty() || filledColumnsFrom(0, table).size() < 2)
        return 0;
    const auto holdsHeadings = [&](int row) { return std::ranges::all_of(filledCellsOf(table.rows[row]), isHeading); };
    const bool mayBeTitle = filledCellsOf(table.rows[filled[0]]).size() == 1;
    if (mayBeTitle && filled.size() > 1 && holdsHeadings(filled[1]))
        return filled[1] + 1;
    return holdsHeadings(filled[0]) ? filled[0] + 1 : 0;
}

const QRegularExpression& bulletMark() {
    static const QRegularExpression bullet(R"(^(?:[•·∙◦▪■□●○‣※ㆍ・]|[-*–—](?=\s)))",
                                           QRegularExpression::UseUnicodePropertiesOption);
    return bullet;
}

const QRegularExpression& numberMark() {
    static const QRegularExpression numbering(R"(^\(?([0-9]{1,4})[.)、](?![0-9]))");
    return numbering;
}

/// What is left of each row's cell without the mark. Empty unless every row has it.
QStringList unmarked(const ListTable& table, const QList<int>& rows, int column, const QRegularExpression& mark) {
    QStringList rests;
    std::optional<int> last;
    for (const int row : rows) {
        const QString cell = table.rows[row].cells.value(column);
        const QRegularExpressionMatch match = mark.match(cell);
        const int number = match.captured(1).toInt();
        if (!match.hasMatch() || (last && number != *last + 1))
            return {};
        if (match.lastCapturedIndex() > 0)
            last = number;
        rests << trimmedCell(QStringView(cell).sliced(match.capturedLength()));
    }
    return rests;
}

/// A word processor puts a tab after each mark, which makes a column of them.
bool holdsOnlyMarks(const ListTable& table, int firstRow, int column) {
    const QList<int> rows = filledRowsFrom(firstRow, table);
    return std::ranges::any_of(QList{bulletMark(), numberMark()}, [&](const QRegularExpression& mark) {
        const QStringList rests = unmarked(table, rows, column, mark);
        return !rests.isEmpty() && std::ranges::all_of(rests, &QString::isEmpty);
    });
}

int likelyClueColumn(const ListTable& table, const ListLayout& layout) {
    const auto next = std::ranges::upper_bound(layout.filledColumns, layout.wordColumn);
    if (next == layout.filledColumns.end())
        return noColumn;
    // Beyond an empty column there may as well be notes, which must not get the list refused.
    const auto isTooLong = [&](const Row& row) { return row.cells.value(*next).toUcs4().size() > longestClue; };
    return *next > layout.wordColumn + 1 && std::ranges::any_of(table.rows, isTooLong) ? noColumn : *next;
}

} // namespace

QStringList filledCellsOf(const Row& row) {
    QStringList cells = row.cells;
    cells.removeAll(QString());
    return cells;
}

bool isHeadingOfWords(const QString& cell) {
    static const QStringList names =
        QString("word words term terms vocabulary vocab 단어 낱말 어휘 용어 영단어 单词 词语 词汇 生词").split(' ');
    return names.contains(headingNameOf(cell));
}

bool isHeading(const QString& cell) {
    static const QStringList others =
        QString("phrase entry meaning meanings definition definitions clue clues hint hints translation example "
                "examples pronunciation pinyin note notes remarks comment comments tags question answer front back "
                "no nr num number id # № english korean chinese "
                "뜻 의미 정의 설명 문제 정답 힌트 예문 품사 발음 비고 번호 순번 연번 영어 한국어 중국어 "
                "释义 意思 含义 定义 解释 翻译 题目 答案 提示 例句 词性 拼音 音标 备注 序号 编号 英文 英语 中文")
            .split(' ');
    return isHeadingOfWords(cell) || others.contains(headingNameOf(cell));
}

std::optional<int> startOfCount(const ListTable& table, int firstRow, int column) {
    const QList<int> rows = filledRowsFrom(firstRow, table);
    if (rows.size() < 2)
        return std::nullopt;
    const int start = table.rows[rows.first()].cells.value(column).toInt();
    for (qsizetype index = 0; index < rows.size(); ++index) {
        if (table.rows[rows[index]].cells.value(column) != QString::number(start + index))
            return std::nullopt;
    }
    return start;
}

ListLayout layoutOf(const ListTable& table, const ListChoices& choices) {
    ListLayout layout;
    layout.firstRow = choices.skippedRows ? std::min(*choices.skippedRows, static_cast<int>(table.rows.size()))
                                          : rowAfterHeadings(table);
    layout.filledColumns = filledColumnsFrom(layout.firstRow, table);
    const QList<int>& filled = layout.filledColumns;
    if (filled.size() > 1 && choices.wordColumn != filled.first()) {
        const bool counts = filled.size() > 2 && choices.wordColumn != noColumn &&
                            startOfCount(table, layout.firstRow, filled.first()) == 1;
        if (counts || holdsOnlyMarks(table, layout.firstRow, filled.first()))
            layout.numberColumn = filled.first();
    }
    layout.wordColumn = choices.wordColumn.value_or(filled.value(layout.numberColumn == noColumn ? 0 : 1));
    if (layout.wordColumn == noColumn)
        return layout;
    const bool hasChosenClues = choices.clueColumn && choices.clueColumn != layout.wordColumn;
    layout.clueColumn = hasChosenClues ? *choices.clueColumn : likelyClueColumn(table, layout);
    return layout;
}

void dropListMarks(ListTable& table, const ListLayout& layout) {
    const QList<int> rows = filledRowsFrom(layout.firstRow, table);
    const int column = layout.wordColumn == noColumn ? layout.filledColumns.value(0) : layout.wordColumn;
    for (const QRegularExpression& mark : {bulletMark(), numberMark()}) {
        const QStringList rests = unmarked(table, rows, column, mark);
        for (qsizetype index = 0; index < rests.size(); ++index) {
            QStringList& cells = table.rows[rows[index]].cells;
            cells[column] = rests[index];
            if (cells[column].isEmpty() && column != layout.numberColumn) // only some marks have a tab after them
                cells.removeAt(column);
        }
    }
}

} // namespace madang::bingo
