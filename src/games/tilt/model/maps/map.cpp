#include "games/tilt/model/maps/map.h"

#include <QCoreApplication>

#include <algorithm>

namespace madang::tilt {
namespace {

struct FlawWords {
    Q_DECLARE_TR_FUNCTIONS(Flaw)
};

bool isSide(qsizetype length) {
    return length >= Map::shortestSide && length <= Map::longestSide;
}

} // namespace

Map::Map(QSize size) : m_width(size.width()), m_height(size.height()) {
    Q_ASSERT(isSide(m_width) && isSide(m_height));
    m_cells.fill(Cell::Empty);
}

std::optional<Map> Map::fromShareCode(QStringView code) {
    const QList<QStringView> rows = code.split('/');
    if (!isSide(rows.size()) || !isSide(rows.first().size()))
        return std::nullopt;
    Map map({static_cast<int>(rows.first().size()), static_cast<int>(rows.size())});
    int index = 0;
    for (const QStringView row : rows) {
        if (row.size() != map.width())
            return std::nullopt;
        for (const QChar digit : row) {
            const std::optional<Cell> cell = cellOfDigit(digit.unicode());
            if (!cell)
                return std::nullopt;
            map.set(index++, *cell);
        }
    }
    return map;
}

QString Map::shareCode() const {
    QString code;
    for (int index = 0; index < cellCount(); ++index) {
        if (index > 0 && index % m_width == 0)
            code += '/';
        code += digitOf(at(index));
    }
    return code;
}

bool Map::contains(QPoint place) const {
    return place.x() >= 0 && place.x() < m_width && place.y() >= 0 && place.y() < m_height;
}

int Map::count(Cell cell) const {
    return static_cast<int>(std::count(m_cells.begin(), m_cells.begin() + cellCount(), cell));
}

void Map::removeAll(Cell cell) {
    std::ranges::replace(m_cells, cell, Cell::Empty);
}

Map Map::resized(QSize newSize) const {
    Map map(newSize);
    for (int index = 0; index < map.cellCount(); ++index) {
        if (const QPoint place = map.placeOf(index); contains(place))
            map.set(index, at(place));
    }
    return map;
}

Map Map::withoutPieces() const {
    Map tray = *this;
    tray.removeAll(Cell::Red);
    tray.removeAll(Cell::Green);
    return tray;
}

Map Map::turnedClockwise() const {
    Map turned(size().transposed());
    for (int index = 0; index < cellCount(); ++index)
        turned.set({m_height - 1 - placeOf(index).y(), placeOf(index).x()}, at(index));
    return turned;
}

Map Map::mirrored() const {
    Map mirror(size());
    for (int index = 0; index < cellCount(); ++index)
        mirror.set({m_width - 1 - placeOf(index).x(), placeOf(index).y()}, at(index));
    return mirror;
}

QString Map::canonicalCode() const {
    QString least = shareCode();
    Map turned = *this;
    for (int turn = 0; turn < 4; ++turn) {
        turned = turned.turnedClockwise();
        least = std::min({least, turned.shareCode(), turned.mirrored().shareCode()});
    }
    return least;
}

std::optional<Flaw> flawOf(const Map& map) {
    const int holes = map.count(Cell::Hole);
    const bool hasRed = map.count(Cell::Red) > 0;
    if (holes > 1)
        return Flaw::SeveralHoles;
    if (holes == 0)
        return hasRed ? Flaw::NoHole : Flaw::NoHoleOrRed;
    return hasRed ? std::nullopt : std::optional(Flaw::NoRed);
}

QString describe(Flaw flaw) {
    switch (flaw) {
    case Flaw::NoHoleOrRed: return FlawWords::tr("The map needs a hole and a red piece.");
    case Flaw::NoHole: return FlawWords::tr("The map needs a hole.");
    case Flaw::NoRed: return FlawWords::tr("The map needs a red piece.");
    case Flaw::SeveralHoles: break;
    }
    return FlawWords::tr("The map has more than one hole.");
}

} // namespace madang::tilt
