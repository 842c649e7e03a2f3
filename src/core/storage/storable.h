#pragma once

#include "core/storage/save_file.h"

#include <QJsonObject>
#include <QObject>

#include <functional>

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

    /// Checks and decodes a save of the present version, without touching the object. Throws json::Damaged.
    virtual Restoration prepareRestore(const QJsonObject& save) = 0;

    /// The way from version 1 of this save to the present one.
    virtual Migrations migrations() const { return {}; }

    /// Whether dice have already been rolled in the state that the object is constructed with.
    virtual bool startsWithRoll() const { return false; }

    /// Whether it holds something that a person has made, and that is in none of their own files. Whatever could drop
    /// that asks here first.
    virtual bool hasUnsavedWork() const { return false; }

signals:
    /// Something that is saved has changed.
    void changed();

    /// The same for something that could be worked out again. It waits for the next write, or for quitting.
    void enriched();

    /// Asks for a write now, and for `then` to be called once it has ended, whether or not it worked.
    void saveWanted(const std::function<void()>& then);

protected:
    /// Returns at once. If nothing saves this object, `then` is called first.
    void afterSaving(const std::function<void()>& then);
};

} // namespace madang
