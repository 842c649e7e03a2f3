#pragma once

class QPainter;

namespace madang::race {

/// What lies around the road, from meadow to sky: by day, or by night under the dark theme. It reaches past the canvas.
void paintLandscape(QPainter& painter);

} // namespace madang::race
