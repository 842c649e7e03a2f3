#pragma once

#include "core/chance.h"
#include "games/tilt/model/search/generator.h"
#include "games/tilt/model/search/solver.h"

#include <QTimer>

namespace madang::editor {

/// Works on the drawing off the UI thread: whether it can be won, what in it is idle, and a harder map to follow it.
/// All that it says is of the map that it was last given.
class Inspector : public QObject {
    Q_OBJECT

public:
    static constexpr int searchTicks = 50;

    explicit Inspector(const Chance& chance, QObject* parent = nullptr);

    /// A different map drops all that was known, and ends a search for a harder one.
    void inspect(const tilt::Map& map);

    /// Empty while it is being worked out, and for a draft.
    const std::optional<tilt::Solution>& solution() const { return m_solution; }
    const QList<int>& idleCells() const { return m_idle; }

    /// The solution must be known. The search ends by itself after ten seconds.
    void startSearch();
    void stopSearch();
    bool isSearching() const { return m_search.isRunning(); }
    int ticksSearched() const { return m_ticks; }
    const std::optional<tilt::Rated>& hardest() const { return m_hardest; }

signals:
    void learned();

    /// With the best that was found, if any was longer.
    void searchEnded(const std::optional<madang::tilt::Rated>& hardest);

private:
    Chance m_chance;
    std::optional<tilt::Map> m_map;
    std::optional<tilt::Solution> m_solution;
    QList<int> m_idle;
    std::optional<tilt::Rated> m_hardest;
    Job m_inspection;
    Job m_search;
    QTimer m_clock;
    int m_ticks = 0;
};

} // namespace madang::editor
