#pragma once

#include "games/tilt/model/rules.h"
#include "games/tilt/model/star_book.h"

#include <QPainter>

namespace madang::tilt {

/// Maps are painted in units of a hundredth of a cell, from the tray's top left corner.
constexpr double cellPitch = 100;

QSizeF traySize(QSize mapSize);
QRectF cellRect(QPointF place);

/// The place under a point. It may lie outside the map.
QPoint placeAt(QPointF point);

/// Everything but the pieces.
void paintTray(QPainter& painter, const Map& map);

/// The tray's lean is given apart from the painter, which would draw gradients slowly in perspective.
void paintPieces(QPainter& painter, const Map& map, const QTransform& lean = {});
void paintPiece(QPainter& painter, QPointF centre, Cell piece, double scale = 1);
void paintCell(QPainter& painter, const QRectF& rect, Cell cell);

/// The pieces in one frame of a tilt, `time` going from 0 to 1.
void paintSlides(QPainter& painter, const Tilt& tilt, double time, const QTransform& lean = {});
int durationOf(const Tilt& tilt);

/// The time, from 0 to 1, at which the first piece drops, or else the last one stops.
double impactOf(const Tilt& tilt);

/// The green that lost the game, stuck in the hole and crossed out.
void paintLostGreen(QPainter& painter, QPointF hole);

/// Three stars, of which those that were earned are filled. Stars earned with hints are hollow.
void paintStars(QPainter& painter, const QRectF& rect, const std::optional<Solve>& solve);
void paintStars(QPainter& painter, const QRectF& rect, int earned, bool hollow = false);

/// A whole map, as large as fits.
void paintMap(QPainter& painter, const QRectF& target, const Map& map);

/// Frames cells of a map that paintMap() has put there.
void paintMarks(QPainter& painter, const QRectF& target, const Map& map, const QList<int>& cells);

void paintHelpPicture(QPainter& painter, const QRectF& target);

QString nameOf(Cell cell);

/// What is on a cell and where, for a screen reader.
QString describeCell(const Map& map, int cell);

} // namespace madang::tilt
