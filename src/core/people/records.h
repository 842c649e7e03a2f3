#pragma once

#include "core/people/credit.h"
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

/// Everyone's statistics, of which those of one person are open. Each has a score for every game, under the key
/// "scores", and "tallies". A game may keep more under keys of its own.
class Records : public MergedFile {
    Q_OBJECT

public:
    explicit Records(const QString& path, QObject* parent = nullptr);

    PersonId person() const { return m_person; }
    void setPerson(PersonId person);
    /// The open part of the content.
    QJsonObject own() const;
    void changeOwn(const Change& change);

    /// Without an opponent, the whole game's.
    Score scoreOf(const QString& game, const QString& opponent = {}) const;

    void addResult(const QString& game, const GameResult& result) { addCredit(game, {m_person, result}); }
    void addCredit(const QString& game, const Credit& credit);
    /// In how many games the one has finished ahead of the other.
    int winsOver(PersonId winner, PersonId loser) const;

    /// A count of something that is neither won nor lost.
    int tallyOf(const QString& name) const;
    void addToTally(const QString& name, int count);

    /// Erases that person's part, and the others' wins over them.
    void reset(PersonId person);

private:
    PersonId m_person = PersonId::First;
};

} // namespace madang
