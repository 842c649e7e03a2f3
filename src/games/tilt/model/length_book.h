#pragma once

#include "games/tilt/model/search/solver.h"

#include <QHash>

namespace madang::tilt {

/// Solves the maps that thumbnails ask about, one after another and off the UI thread, and remembers the answers.
class LengthBook : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Empty until it has been worked out, which asking sets going. The map must be playable.
    std::optional<Solution> lookUp(const Map& map);

signals:
    void learned();

private:
    void solveNext();

    QHash<QString, Solution> m_known; ///< by share code
    QList<Map> m_asked;
    Job m_solving;
};

} // namespace madang::tilt
