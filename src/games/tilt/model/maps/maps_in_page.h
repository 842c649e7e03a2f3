#pragma once

#include "games/tilt/model/maps/map_file.h"

namespace madang::tilt {

/// The element of a web page that holds its maps, for the page's own script and for Madang. `lengths` are those of
/// their shortest solutions, or 0.
QString mapsElementOf(const QList<Level>& levels, const QList<int>& lengths);
/// Empty unless the text is a web page with such an element.
std::optional<MapsRead> mapsInPage(QStringView text);

} // namespace madang::tilt
