#pragma once

#include <QPainter>

#include <functional>
#include <optional>

namespace madang {

/// Draws what `paint` would draw inside `rect`, from a picture that is kept for each key and size on screen.
/// It is for what costs a board much time in every frame. The painter must not be rotated.
void drawSprite(QPainter& painter, const QRectF& rect, const QString& key, const std::function<void(QPainter&)>& paint);

/// Draws an SVG file, sharp at the painter's scale. A tint takes the place of all its colours.
void drawSvg(QPainter& painter, const QRectF& rect, const QString& path, const std::optional<QColor>& tint = {});

} // namespace madang
