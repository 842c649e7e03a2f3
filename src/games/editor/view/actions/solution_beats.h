#pragma once

#include "games/editor/view/editor_board.h"
#include "widgets/page/playback.h"

namespace madang::editor {

/// Queues the moves to be shown on the board, and then the drawing as it was. They must all be possible on the map.
void queueSolution(Playback& playback, EditorBoard& board, const tilt::Map& map, const QList<tilt::Direction>& moves);

} // namespace madang::editor
