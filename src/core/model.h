#pragma once

#include "core/storage/storable.h"
#include "core/turns/game_result.h"

namespace madang {

/// How many earlier games undo can bring back.
constexpr int earlierGamesKept = 10;

/// What every page's model offers, whatever the game.
class Model : public Storable {
    Q_OBJECT

public:
    /// What an undo would take back, or a redo bring again.
    enum class Step { Nothing, Move, NewGame };

    using Storable::Storable;

    virtual Step undoStep() const = 0;
    virtual Step redoStep() const = 0;

    /// What of its save belongs to the person who is using Madang.
    virtual QJsonObject personalPart() const { return {}; }
    /// Whether others are playing in that part just now. It then stays when the person changes.
    virtual bool isShared() const { return false; }
    /// As prepareRestore(), for someone's part. That of a newcomer is an empty object.
    virtual Restoration preparePersonalPart(const QJsonObject& /*part*/) {
        return [] {};
    }

public slots:
    virtual void undo() = 0;
    virtual void redo() = 0;

signals:
    /// Another game or document is on the table: a new one, a restored one, or one that undo or redo brought back.
    void switched();

    /// Undo or redo has moved within the same game or document.
    void rewound();

    /// What was shared is about to give way to a game of the person's own.
    void aboutToStopSharing();
    /// A game has ended for the first time, and counts in the statistics.
    void finished(const madang::GameResult& result);
};

} // namespace madang
