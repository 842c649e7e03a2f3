#pragma once

#include <QPainter>

namespace madang {

/// Dark on light in either theme, in whole units, with the border that a camera needs.
void paintQrCode(QPainter& painter, const QRectF& rect, const QList<QList<bool>>& rows);

} // namespace madang
