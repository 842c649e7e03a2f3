#include "games/tilt/model/maps/map_error.h"

#include <QCoreApplication>

namespace madang::tilt {
namespace {

struct MapErrorWords {
    Q_DECLARE_TR_FUNCTIONS(MapError)
};

QString shown(char32_t character) {
    if (QChar::isPrint(character))
        return QString::fromUcs4(&character, 1);
    return "U+" + QString::number(static_cast<uint>(character), 16).toUpper().rightJustified(4, '0');
}

QString causeOf(const MapError& error) {
    using enum MapError::Kind;
    switch (error.kind) {
    case File: return describe(error.file);
    case NotACell:
        return MapErrorWords::tr("“%1” is not a cell. Cells are the digits 1 to 5.").arg(shown(error.character));
    case UnevenRow:
        return MapErrorWords::tr("This row has %n cell(s), but the map is %1 wide.", nullptr, error.found)
            .arg(error.expected);
    case Width: return MapErrorWords::tr("This row has %n cell(s). A map is 2 to 11 cells wide.", nullptr, error.found);
    case Height: return MapErrorWords::tr("This map has %n row(s). A map has 2 to 11 rows.", nullptr, error.found);
    case TooManyMaps: return MapErrorWords::tr("A file can hold at most %L1 maps.").arg(mostMapsInFile);
    case DamagedPage:
        return MapErrorWords::tr("This web page has been cut short or changed, so its maps cannot be read.");
    case NoMap: break;
    }
    return MapErrorWords::tr("There is no map in it. A map is rows of the digits 1 to 5.");
}

} // namespace

QString describe(const MapError& error) {
    if (error.garbled) {
        MapError plain = error;
        plain.garbled = false;
        return MapErrorWords::tr(
                   "%1 The file is not UTF-8 text. If it has full-width digits, its encoding must be chosen.")
            .arg(describe(plain));
    }
    const QString line = QString::number(error.line);
    if (error.column > 0)
        return MapErrorWords::tr("Line %1, column %2: %3").arg(line, QString::number(error.column), causeOf(error));
    return error.line > 0 ? MapErrorWords::tr("Line %1: %2").arg(line, causeOf(error)) : causeOf(error);
}

} // namespace madang::tilt
