#pragma once

#include "core/documents/text_decoding.h"
#include "games/tilt/model/maps/map.h"
#include "games/tilt/model/maps/map_error.h"

namespace madang::tilt {

/// At least one map, or the reason why not. Drafts count as maps.
using MapsRead = Result<QList<Level>, MapError>;

/// Reads maps as people type, paste and export them. docs/formats.md lists the forms.
MapsRead readMaps(QStringView text);

/// The maps in a file's bytes, and how far their titles can be trusted.
struct MapFile {
    MapsRead maps;
    Legibility legibility = Legibility::Sure;
    bool holdsMore = false; ///< source code or chat, which writing the maps again would not bring back
};

MapFile readMapBytes(const QByteArray& bytes, const std::optional<Encoding>& encoding = {});
MapsRead readMapFile(const QString& path, const std::optional<Encoding>& encoding = {});

/// The text of a .tilt file.
QString writeMaps(const QList<Level>& levels);

/// A title as a file can hold it: on one line, with no control characters.
QString tidyTitle(const QString& title);

} // namespace madang::tilt
