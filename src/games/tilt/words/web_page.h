#pragma once

#include "core/job.h"
#include "games/tilt/model/maps/map.h"

namespace madang::tilt {

/// So that the page stays small enough for Madang to open again.
constexpr int mostMapsInPage = 1000;

/// One HTML file that plays the maps in any browser, and loads nothing. They must be playable. It solves them first.
QByteArray webPageOf(const QString& title, const QList<Level>& levels, const Cancelled& cancelled = neverCancelled);

} // namespace madang::tilt
