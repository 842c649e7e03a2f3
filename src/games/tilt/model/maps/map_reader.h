#pragma once

#include "games/tilt/model/maps/map_file.h"
#include "games/tilt/model/maps/map_line.h"

#include <QVarLengthArray>

namespace madang::tilt {

/// Reads one text in two passes: lines into rows, then rows into maps.
/// Two are needed because only the whole text shows whether an empty line parts maps or is double spacing.
class MapReader {
public:
    MapsRead read(QStringView text);

    /// Whether the text had words that are neither a title nor a note.
    bool passedOverText() const { return m_passedOverText; }

private:
    struct Row {
        QVarLengthArray<Cell, Map::longestSide> cells;
        int line = 0;
        int gap = 0;            ///< empty lines above it
        bool startsMap = false; ///< whatever the gap
        bool packed = true;     ///< written without separators
        std::optional<QChar> spreadsheetSeparator;
        QString title;
        QStringList notes;
    };

    MapsRead readRows(QStringView text);
    static QList<Level> shareCodesAmongWords(QStringView text);
    void readLine(const MapLine& line);
    void readWords(const MapLine& line);
    void readCells(const MapLine& line);
    void addCell(const MapLine& line, const MapLine::Character& digit);
    void endRow();
    void takeTitle();

    MapsRead assemble() const;
    static Result<Level, MapError> levelOf(const Row* first, const Row* end);

    std::vector<Row> m_rows;
    Row m_row;                        ///< the one being read
    std::vector<MapLine> m_above;     ///< the words since the last row
    std::optional<MapLine> m_suspect; ///< words to blame if no map is found
    QStringList m_olderNotes;         ///< the words before those
    bool m_passedOverText = false;
    int m_gap = 0;
    bool m_mapEnded = true;
    int m_depth = 0;    ///< of brackets
    int m_rowDepth = 0; ///< the depth at which the last cell stood
};

} // namespace madang::tilt
