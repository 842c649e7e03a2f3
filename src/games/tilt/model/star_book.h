#pragma once

#include "core/people/records.h"
#include "games/tilt/model/rules.h"

#include <QDate>
#include <QHash>

namespace madang::tilt {

/// Three stars are for a shortest solution, and two for one within half as many moves again.
constexpr int mostMovesFor(int stars, int shortest) {
    return stars == 3 ? shortest : shortest * 3 / 2;
}

/// One win of a map.
struct Solve {
    int moves = 0;
    int shortest = 0; ///< 0 if it is not known
    bool hinted = false;

    int stars() const { return moves <= mostMovesFor(3, shortest) ? 3 : moves <= mostMovesFor(2, shortest) ? 2 : 1; }
};

/// Tilt's part of the statistics: the best solve of each map, and the maps whose solutions have just been seen.
/// A map is known by its cells, so all this survives a pack being reordered or a map being copied.
class StarBook : public QObject {
    Q_OBJECT

public:
    struct Progress {
        int solved = 0;
        int stars = 0;
    };

    explicit StarBook(Records& records, QObject* parent = nullptr);

    std::optional<Solve> bestOf(const Map& map) const;
    /// Of that day's puzzle.
    std::optional<Solve> bestOn(QDate day) const;
    int daysSolved() const { return static_cast<int>(m_days.size()); }
    void noteDay(QDate day, const Map& map);
    Progress progressIn(const QList<Puzzle>& pack) const;

    /// A solve without hints beats any with them, and otherwise the shorter wins.
    void addSolve(const Map& map, const Solve& solve);

    /// Whether a hint or a solution of this map was seen, and no other level has been won since.
    bool isGivenAway(const Map& map) const { return m_givenAway.contains(map.shareCode()); }
    void noteGivenAway(const Map& map);
    void forgetOthersGivenAway(const Map& won);

signals:
    void changed();

private:
    void readRecords();

    Records& m_records;
    QHash<QString, Solve> m_solves; ///< by share code
    QStringList m_givenAway;
    QJsonObject m_days; ///< the share code of each day that was solved, so that no map need be made again
};

} // namespace madang::tilt
