#pragma once

#include <QList>
#include <QPoint>
#include <QSize>
#include <QStringList>

#include <array>
#include <cstdint>
#include <optional>

namespace madang::tilt {

/// The values are the digits of a map file.
enum class Cell : std::uint8_t { Empty = 1, Wall, Green, Red, Hole };

inline constexpr std::array allCells{Cell::Empty, Cell::Wall, Cell::Green, Cell::Red, Cell::Hole};

constexpr bool isPiece(Cell cell) {
    return cell == Cell::Green || cell == Cell::Red;
}

constexpr char digitOf(Cell cell) {
    return static_cast<char>('0' + static_cast<int>(cell));
}

constexpr std::optional<Cell> cellOfDigit(char32_t digit) {
    if (digit < '1' || digit > '5')
        return std::nullopt;
    return static_cast<Cell>(digit - '0');
}

/// A rectangle of cells. A place is a QPoint: x is the column and y the row, from the top left.
class Map {
public:
    static constexpr int shortestSide = 2;
    static constexpr int longestSide = 11;
    static constexpr int mostCells = longestSide * longestSide;

    /// An empty map. Each side must be within the limits.
    explicit Map(QSize size = {5, 5});

    /// Reads exactly what shareCode() writes. People's text goes through readMaps() instead.
    static std::optional<Map> fromShareCode(QStringView code);
    QString shareCode() const;

    QSize size() const { return {m_width, m_height}; }
    int width() const { return m_width; }
    int height() const { return m_height; }
    bool contains(QPoint place) const;

    /// Cells are also numbered row by row, from 0.
    int cellCount() const { return m_width * m_height; }
    int indexOf(QPoint place) const { return place.y() * m_width + place.x(); }
    QPoint placeOf(int index) const { return {index % m_width, index / m_width}; }

    Cell at(int index) const { return m_cells[index]; }
    Cell at(QPoint place) const { return at(indexOf(place)); }
    void set(int index, Cell cell) { m_cells[index] = cell; }
    void set(QPoint place, Cell cell) { set(indexOf(place), cell); }

    int count(Cell cell) const;
    void removeAll(Cell cell);

    /// Keeps the top left corner.
    Map resized(QSize newSize) const;

    Map withoutPieces() const;
    Map turnedClockwise() const;
    Map mirrored() const;

    /// The same for maps that differ only by turning or mirroring.
    QString canonicalCode() const;

    bool operator==(const Map&) const = default;

private:
    int m_width;
    int m_height;
    std::array<Cell, mostCells> m_cells;
};

/// A map with its title, which may be empty, and with any other words that its file had near it.
struct Level {
    Map map;
    QString title = {};
    QStringList notes = {};        ///< the lines above it
    QStringList closingNotes = {}; ///< the lines at the end of the file, where they are written again

    bool operator==(const Level&) const = default;
};

/// Why a draft cannot be played.
enum class Flaw { NoHoleOrRed, NoHole, NoRed, SeveralHoles };

std::optional<Flaw> flawOf(const Map& map);
QString describe(Flaw flaw);

} // namespace madang::tilt
