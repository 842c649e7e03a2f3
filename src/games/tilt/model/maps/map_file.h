#pragma once

#include "games/tilt/model/maps/map.h"
#include "games/tilt/model/maps/map_error.h"

#include <QLocale>

namespace madang::tilt {

/// At least one map, or the reason why not. Drafts count as maps.
using MapsRead = Result<QList<Level>, MapError>;

/// Reads maps as people type, paste and export them. docs/formats.md lists the forms.
MapsRead readMaps(QStringView text);
/// The language tells which old Windows encoding to try.
MapsRead readMapBytes(const QByteArray& bytes, const QLocale& language = {});
MapsRead readMapFile(const QString& path);

/// The text of a .tilt file.
QString writeMaps(const QList<Level>& levels);

/// A title as a file can hold it: on one line, with no control characters.
QString tidyTitle(const QString& title);

} // namespace madang::tilt
