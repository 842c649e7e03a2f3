#pragma once

#include <QPainter>

namespace madang {

/// A die that shows `face`. Before `time` reaches 1 it is still tumbling, and gives nothing away.
void paintDie(QPainter& painter, const QRectF& rect, int face, double time = 1);

} // namespace madang
