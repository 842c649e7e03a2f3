#pragma once

#include "core/turns/game_result.h"

#include <QJsonObject>
#include <QObject>

#include <functional>
#include <optional>

namespace madang {

/// Something that Autosave can keep on disk. The slow half of each direction can run on another thread.
class Storable : public QObject {
    Q_OBJECT

public:
    /// Writes a copy of the state as it was when the snapshot was taken. Safe to call on any thread.
    using Snapshot = std::function<QJsonObject()>;
    /// Puts a state that has been read in place. To be called on the object's own thread.
    using Restoration = std::function<void()>;

    using QObject::QObject;

    virtual Snapshot snapshot() const = 0;

    /// Checks and decodes a save, without touching the object. Throws json::Damaged.
    virtual Restoration prepareRestore(const QJsonObject& save) = 0;

    /// Whether dice have already been rolled in the state that the object is constructed with.
    virtual bool startsWithRoll() const { return false; }

    /// Makes many moves of which none is seen before the last, and so emits rolled() only once.
    void withOneSave(const std::function<void()>& moves) {
        m_rollsHeld = 0;
        moves();
        if (std::exchange(m_rollsHeld, std::nullopt) > 0)
            emit rolled();
    }

signals:
    /// Something that is saved has changed.
    void changed();

    /// Dice were rolled. They must be on disk before anyone sees them, or a restart would be a way to roll again.
    void rolled();

protected:
    void announceRoll() {
        if (m_rollsHeld)
            ++*m_rollsHeld;
        else
            emit rolled();
    }

private:
    std::optional<int> m_rollsHeld;
};

/// What every page's model offers, whatever the game.
class Model : public Storable {
    Q_OBJECT

public:
    /// What an undo would take back, or a redo bring again.
    enum class Step { Nothing, Move, NewGame };

    using Storable::Storable;

    virtual Step undoStep() const = 0;
    virtual Step redoStep() const = 0;

public slots:
    virtual void undo() = 0;
    virtual void redo() = 0;

signals:
    /// The state jumped, by a new game, an undo or a restore. There is nothing to animate.
    void replaced();

    /// A game has ended for the first time, and counts in the statistics.
    void finished(const madang::GameResult& result);

protected:
    void announceReplaced() {
        emit replaced();
        emit changed();
    }
};

} // namespace madang
