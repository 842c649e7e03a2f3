#include "games/bingo/model/lists/csv_rows.h"

#include <QScopeGuard>

#ifdef MADANG_HAS_CSV
#include <csv.h>
#endif

#include <optional>

namespace madang::bingo {
namespace {

/// A row's cells, and how many lines they took.
struct ParsedRow {
    QStringList cells;
    int lineCount = 0;
    bool hasEnded = false;
};

#ifdef MADANG_HAS_CSV

void addCell(void* bytes, std::size_t size, void* row) {
    static_cast<ParsedRow*>(row)->cells << QString::fromUtf8(static_cast<const char*>(bytes),
                                                             static_cast<qsizetype>(size));
}

void endRow(int, void* row) {
    static_cast<ParsedRow*>(row)->hasEnded = true;
}

std::optional<ParsedRow> rowFrom(const QStringList& lines, int first, char separator) {
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, 1 << 16);

    ParsedRow row;
    for (; !row.hasEnded && first + row.lineCount < lines.size(); ++row.lineCount) {
        const QByteArray bytes = lines[first + row.lineCount].toUtf8() + '\n';
        const auto size = static_cast<std::size_t>(bytes.size());
        const std::size_t parsed = csv_parse(&parser, bytes.constData(), size, addCell, endRow, &row);
        if (parsed != size)
            return std::nullopt;
    }
    return row.hasEnded ? std::optional(row) : std::nullopt;
}

#else

/// Only for lines with no quoted cell.
std::optional<ParsedRow> rowFrom(const QStringList& lines, int first, char separator) {
    if (lines[first].contains('"'))
        return std::nullopt;
    ParsedRow row{lines[first].split(separator), 1, true};
    for (QString& cell : row.cells)
        cell = cell.trimmed();
    return row;
}

#endif

} // namespace

bool readsQuotedCells() {
#ifdef MADANG_HAS_CSV
    return true;
#else
    return false;
#endif
}

QList<Row> csvRows(const QStringList& lines, char separator) {
    QList<Row> rows;
    for (int index = 0; index < lines.size(); ++index) {
        if (lines[index].trimmed().isEmpty())
            continue;
        const std::optional<ParsedRow> parsed = rowFrom(lines, index, separator);
        rows.append({parsed ? parsed->cells : lines[index].split(separator), index + 1, !parsed});
        index += parsed ? parsed->lineCount - 1 : 0;
    }
    return rows;
}

QList<Row> plainRows(const QStringList& lines, char separator) {
    QList<Row> rows;
    for (int index = 0; index < lines.size(); ++index) {
        if (!lines[index].trimmed().isEmpty())
            rows.append({lines[index].split(separator), index + 1});
    }
    return rows;
}

} // namespace madang::bingo
