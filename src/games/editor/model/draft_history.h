#pragma once

#include "core/turns/history.h"
#include "games/tilt/model/maps/map_file.h"

namespace madang::editor {

/// The maps of a file at one moment, and which of them is being drawn.
struct Pack {
    QList<tilt::Level> levels;
    int index = 0;
};

/// Each undo step is a copy of every map, so a large file keeps fewer steps.
qsizetype undoStepsFor(qsizetype mapCount);

/// The present maps under "maps" and "current", and under "earlier" and "later" as many undo and redo steps as fit in
/// 1 MiB each way. A step is stored as its difference from the one before.
QJsonObject toJson(const History<Pack>& history);
History<Pack> historyFrom(const QJsonObject& save);

} // namespace madang::editor
