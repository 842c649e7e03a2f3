#pragma once

#include "games/editor/model/inspector.h"
#include "games/editor/model/map_document.h"

namespace madang::editor {

/// What the panel says of the drawing.
struct Verdict {
    enum class Kind { Undecided, Winnable, Unwinnable };

    Kind kind = Kind::Undecided;
    QString text;
};

/// While the solution is being played, its moves are added as arrows.
Verdict verdictOn(const tilt::Map& map, const Inspector& inspector, bool withArrows);

/// Its title, or else its number. The only map of a file goes by the file's name.
QString nameOfMap(const MapDocument& document, int index);

} // namespace madang::editor
