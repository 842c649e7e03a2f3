#pragma once

#include "core/storage/save_file.h"
#include "core/turns/game_result.h"

#include <QHash>
#include <QMap>
#include <QObject>

namespace madang {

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

/// The best solve of a puzzle.
struct Solve {
    int moves = 0;
    int shortest = 0; ///< 0 if it is not known
    bool hinted = false;

    /// Three for a shortest solution, two within half as many moves again, and otherwise one.
    int stars() const { return moves == shortest ? 3 : 2 * moves <= 3 * shortest ? 2 : 1; }
};

/// The statistics of every game. Each change is merged into the file under a lock, so two running copies add up.
class Records : public QObject {
    Q_OBJECT

public:
    explicit Records(const QString& path, QObject* parent = nullptr);

    /// Takes in what is in the file now.
    void reload();

    /// Without an opponent, the whole game's.
    Score scoreOf(const QString& game, const QString& opponent = {}) const {
        return m_content.scores.value(game).value(opponent);
    }

    /// A puzzle is known by its map, so this survives a pack being reordered.
    std::optional<Solve> bestSolve(const QString& shareCode) const;

    void addResult(const QString& game, const GameResult& result);

    /// A solve without hints beats any with them, and otherwise the shorter wins.
    void addSolve(const QString& shareCode, const Solve& solve);
    void reset();

signals:
    void changed();
    void setAside(const madang::SetAside& what);
    void failed(const madang::FileError& error);

private:
    struct Content {
        QMap<QString, QMap<QString, Score>> scores; ///< by game, then opponent
        QHash<QString, Solve> solves;
    };

    using Change = std::function<void(Content&)>;

    void apply(const Change& change);
    static QJsonObject toJson(const Content& content);
    static Content contentFrom(const QJsonObject& save);

    SaveFile m_file;
    Content m_content;
    QList<Change> m_unsaved; ///< tried again with the next change
};

} // namespace madang
