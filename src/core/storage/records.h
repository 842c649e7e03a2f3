#pragma once

#include "core/storage/merged_file.h"
#include "core/turns/game_result.h"

namespace madang {

/// How a game has gone so far, against one level of computer or against all.
struct Score {
    int won = 0;
    int drawn = 0;
    int lost = 0;
    int amongPeople = 0;
    int helped = 0;
    int streak = 0; ///< of wins
    int bestStreak = 0;

    int played() const { return won + drawn + lost + amongPeople; }
    void add(const GameResult& result);
};

/// The statistics: a score for every game, under the key "scores", and "tallies". A game may keep more under keys of
/// its own.
class Records : public MergedFile {
    Q_OBJECT

public:
    explicit Records(const QString& path, QObject* parent = nullptr);

    /// Without an opponent, the whole game's.
    Score scoreOf(const QString& game, const QString& opponent = {}) const;

    void addResult(const QString& game, const GameResult& result);

    /// A count of something that is neither won nor lost.
    int tallyOf(const QString& name) const;
    void addToTally(const QString& name, int count);

    void reset();
};

} // namespace madang
