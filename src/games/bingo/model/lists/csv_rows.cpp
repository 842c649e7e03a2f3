#include "games/bingo/model/lists/csv_rows.h"

#include <QScopeGuard>

#include <csv.h>

namespace madang::bingo {
namespace {

/// What libcsv's callbacks fill.
struct Table {
    QList<Row> rows;
    Row open = {};
    bool isInRow = false;
};

void addCell(void* bytes, std::size_t size, void* table) {
    static_cast<Table*>(table)->open.cells
        << QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
}

void endRow(int, void* data) {
    Table& table = *static_cast<Table*>(data);
    table.rows.append(std::exchange(table.open, {}));
    table.isInRow = false;
}

} // namespace

Result<QList<Row>, BadQuotes> csvRows(const QStringList& lines, char separator) {
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, 1 << 16);

    Table table;
    for (int index = 0; index < lines.size(); ++index) {
        if (!table.isInRow && lines[index].trimmed().isEmpty())
            continue;
        table.open.line = table.isInRow ? table.open.line : index + 1;
        table.isInRow = true;
        const QByteArray bytes = lines[index].toUtf8() + '\n';
        const auto size = static_cast<std::size_t>(bytes.size());
        if (csv_parse(&parser, bytes.constData(), size, addCell, endRow, &table) != size)
            return BadQuotes{table.open.line};
    }
    if (csv_fini(&parser, addCell, endRow, &table) != 0)
        return BadQuotes{table.open.line};
    return table.rows;
}

} // namespace madang::bingo
