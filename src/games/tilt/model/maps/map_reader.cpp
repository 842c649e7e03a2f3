#include "games/tilt/model/maps/map_reader.h"

#include <algorithm>

namespace madang::tilt {
namespace {

using Symbol = MapLine::Symbol;

// A broken row sits right by its map, so older words can only be notes.
constexpr std::size_t wordLinesKept = 16;

/// Carries an error out of the first pass. It never leaves this file.
struct Refusal {
    MapError error;
};

bool isLineEnd(QChar character) {
    return QStringView(u"\n\r\v\f\u0085\u2028\u2029").contains(character);
}

void forEachLine(QStringView text, const std::function<void(const MapLine&)>& use) {
    for (int number = 1; !text.isEmpty(); ++number) {
        const qsizetype length = std::ranges::find_if(text, isLineEnd) - text.begin();
        use(MapLine(text.first(length), number));
        text = text.sliced(length);
        text = text.mid(text.startsWith(u"\r\n") ? 2 : 1);
    }
}

} // namespace

MapsRead MapReader::read(QStringView text) {
    MapsRead maps = readRows(text);
    if (maps)
        return maps;
    const QList<Level> shared = shareCodesAmongWords(text);
    m_passedOverText = true;
    if (shared.size() > mostMapsInFile)
        return MapError{MapError::Kind::TooManyMaps};
    return shared.isEmpty() ? maps : shared;
}

/// None if the text has another map, or a share code with a slip in it: that must not be lost without a word.
QList<Level> MapReader::shareCodesAmongWords(QStringView text) {
    QList<Level> levels;
    bool hasOtherMap = false;
    forEachLine(text, [&](const MapLine& line) {
        const QList<Map> maps = line.shareCodes();
        hasOtherMap = hasOtherMap || line.couldBeRow() || (maps.isEmpty() && line.resemblesShareCode());
        for (const Map& map : maps)
            levels.append({map});
    });
    return hasOtherMap ? QList<Level>() : levels;
}

MapsRead MapReader::readRows(QStringView text) {
    try {
        forEachLine(text, [this](const MapLine& line) { readLine(line); });
        endRow();
    } catch (const Refusal& refusal) {
        return refusal.error;
    }
    if (m_rows.empty())
        return m_suspect ? m_suspect->firstStray() : MapError{MapError::Kind::NoMap};
    MapsRead maps = assemble();
    for (const MapLine& line : m_above)
        m_olderNotes << line.text();
    if (maps)
        maps->last().closingNotes = m_olderNotes;
    return maps;
}

void MapReader::readLine(const MapLine& line) {
    m_passedOverText = m_passedOverText || line.hadSourceCode();
    switch (line.kind()) {
    case MapLine::Kind::Blank: ++m_gap; break;
    case MapLine::Kind::Cells: readCells(line); break;
    case MapLine::Kind::Title:
    case MapLine::Kind::Words: readWords(line); break;
    }
}

void MapReader::readWords(const MapLine& line) {
    endRow();
    if (line.kind() == MapLine::Kind::Words) {
        const bool doubleSpaced = m_rows.size() < 2 || m_rows.back().gap > 0;
        const bool followsRow = !m_rows.empty() && m_above.empty() && (m_gap == 0 || doubleSpaced);
        if (line.resemblesShareCode() ||
            (followsRow && line.resemblesRow(static_cast<int>(m_rows.back().cells.size()), m_rows.back().packed)))
            throw Refusal{line.firstStray()};
        if (!m_suspect && line.isMostlyDigits())
            m_suspect = line;
    }
    if (m_above.size() == wordLinesKept) {
        m_olderNotes << m_above.front().text();
        m_above.erase(m_above.begin());
    }
    m_above.push_back(line);
    m_mapEnded = true;
    m_depth = 0;
}

void MapReader::readCells(const MapLine& line) {
    const auto& characters = line.characters();
    const auto count = [&](Symbol symbol) {
        return std::ranges::count(characters, symbol, &MapLine::Character::symbol);
    };
    const bool isShareCode = count(Symbol::Slash) > 0;
    m_mapEnded = m_mapEnded || isShareCode;

    for (const MapLine::Character& character : characters) {
        switch (character.symbol) {
        case Symbol::Digit: addCell(line, character); break;
        case Symbol::Stray: throw Refusal{line.notACell(character)};
        case Symbol::Slash: endRow(); break;
        case Symbol::Open: ++m_depth; break;
        case Symbol::Close:
            endRow();
            m_depth = std::max(0, m_depth - 1);
            m_mapEnded = m_mapEnded || m_depth <= m_rowDepth - 2; // the list of rows has closed
            break;
        case Symbol::Separator:
            if (!m_row.cells.isEmpty())
                m_row.packed = false;
            if (character.value == ',' || character.value == ';')
                m_row.spreadsheetSeparator = QChar(character.value);
            break;
        }
    }
    // Pretty-printed JSON gives each cell a line, and only the bracket ends the row.
    if (m_depth == 0 || count(Symbol::Digit) > 1)
        endRow();
    m_mapEnded = m_mapEnded || isShareCode;
}

void MapReader::addCell(const MapLine& line, const MapLine::Character& digit) {
    const std::optional<Cell> cell = cellOfDigit(digit.value);
    if (!cell)
        throw Refusal{line.notACell(digit)};
    if (m_row.cells.isEmpty())
        m_row.line = line.number();
    m_row.cells.append(*cell);
    m_rowDepth = m_depth;
}

void MapReader::endRow() {
    if (m_row.cells.isEmpty())
        return;
    // More rows than any file within the limits can have.
    if (m_rows.size() > std::size_t{mostMapsInFile} * Map::longestSide)
        throw Refusal{{MapError::Kind::TooManyMaps, m_row.line}};
    takeTitle();
    m_row.gap = std::exchange(m_gap, 0);
    m_row.startsMap = std::exchange(m_mapEnded, false);
    m_rows.push_back(std::exchange(m_row, {}));
}

/// The nearest "Title:" line wins over plain words, and otherwise the nearest line does. The rest are notes.
void MapReader::takeTitle() {
    const auto tagged = std::find_if(m_above.rbegin(), m_above.rend(),
                                     [](const MapLine& line) { return line.kind() == MapLine::Kind::Title; });
    // What stands above a "Title:" line cannot be a row of the map below it.
    for (auto line = tagged.base(); line != m_above.end(); ++line) {
        if (line->resemblesRow(static_cast<int>(m_row.cells.size()), m_row.packed))
            throw Refusal{line->firstStray()};
    }
    m_row.notes = m_olderNotes;
    for (const MapLine& line : m_above) {
        if (&line == (tagged == m_above.rend() ? &m_above.back() : &*tagged))
            m_row.title = line.title(m_row.spreadsheetSeparator);
        else
            m_row.notes << line.text();
    }
    m_olderNotes.clear();
    m_above.clear();
}

MapsRead MapReader::assemble() const {
    // 0 in ordinary text. When every row stands alone it is more, and only a longer gap parts maps.
    int rowSpacing = INT_MAX;
    for (const Row& row : m_rows) {
        if (!row.startsMap)
            rowSpacing = std::min(rowSpacing, row.gap);
    }

    QList<Level> levels;
    const Row* const last = m_rows.data() + m_rows.size();
    for (const Row* first = m_rows.data(); first != last;) {
        if (levels.size() == mostMapsInFile)
            return MapError{MapError::Kind::TooManyMaps, first->line};
        const Row* end =
            std::find_if(first + 1, last, [=](const Row& row) { return row.startsMap || row.gap > rowSpacing; });
        const auto level = levelOf(first, end);
        if (!level)
            return level.error();
        levels.append(*level);
        first = end;
    }
    return levels;
}

Result<Level, MapError> MapReader::levelOf(const Row* first, const Row* end) {
    const auto widthOf = [](const Row& row) { return static_cast<int>(row.cells.size()); };
    const int height = static_cast<int>(end - first);
    // When the first row is the odd one out, it is the one to name.
    const int width = widthOf(height > 2 && widthOf(first[1]) == widthOf(first[2]) ? first[1] : *first);
    for (const Row* row = first; row != end; ++row) {
        const int found = widthOf(*row);
        if (found != width)
            return MapError{.kind = MapError::Kind::UnevenRow, .line = row->line, .found = found, .expected = width};
        if (found < Map::shortestSide || found > Map::longestSide)
            return MapError{.kind = MapError::Kind::Width, .line = row->line, .found = found};
    }
    if (height < Map::shortestSide || height > Map::longestSide)
        return MapError{.kind = MapError::Kind::Height, .line = first->line, .found = height};

    Level level{Map({width, height}), first->title, first->notes};
    for (int cell = 0; cell < level.map.cellCount(); ++cell)
        level.map.set(cell, first[cell / width].cells[cell % width]);
    return level;
}

} // namespace madang::tilt
