#pragma once

#include "games/tilt/model/search/solver.h"

namespace madang::editor {

/// Works on the drawing off the UI thread: whether it can be won, and what in it is idle.
/// All that it says is of the map that it was last given.
class Inspector : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// A different map drops all that was known.
    void inspect(const tilt::Map& map);

    /// Empty while it is being worked out, and for a draft.
    const std::optional<tilt::Solution>& solution() const { return m_solution; }
    const QList<int>& idleCells() const { return m_idle; }

signals:
    void learned();

private:
    std::optional<tilt::Map> m_map;
    std::optional<tilt::Solution> m_solution;
    QList<int> m_idle;
    Job m_inspection;
};

} // namespace madang::editor
