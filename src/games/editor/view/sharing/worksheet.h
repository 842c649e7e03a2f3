#pragma once

#include "games/tilt/model/search/solver.h"
#include "widgets/documents/printing.h"

namespace madang::editor {

/// A map to be solved on paper.
struct Exercise {
    tilt::Map map;
    QString title;
    QList<tilt::Direction> solution;
};

enum class MapsPerPage { One = 1, Four = 4, Six = 6 };

/// Sheets for a class in black and white, and after them the answer key on pages of its own.
Printout worksheetOf(const QString& title, const QList<Exercise>& exercises, MapsPerPage perPage);

} // namespace madang::editor
