#pragma once

#include "games/editor/model/inspector.h"
#include "widgets/style/labels.h"

namespace madang::editor {

/// What the panel says of the drawing.
struct Verdict {
    Tone tone = Tone::Info;
    QString text;
};

/// While the solution is being played, its moves are added as arrows.
Verdict verdictOn(const tilt::Map& map, const Inspector& inspector, bool withArrows);

} // namespace madang::editor
