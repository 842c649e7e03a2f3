#pragma once

#include "games/editor/model/map_document.h"
#include "support/window_driver.h"

namespace madang::test {

/// The map in the editor, as its share code.
inline QString drawing(const WindowDriver& app) {
    return app.model<editor::MapDocument>().map().shareCode();
}

} // namespace madang::test
