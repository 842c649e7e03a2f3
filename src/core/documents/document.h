#pragma once

#include "core/documents/file_link.h"
#include "core/model.h"
#include "core/phrase.h"

namespace madang {

/// A model whose content lives in a person's own file. It says how that is read and written, and DocumentFiles does
/// the rest. As with saves, the slow half of each direction is a function that can run on any thread.
class Document : public Model {
    Q_OBJECT

public:
    /// What was made of a file's bytes.
    struct Reading {
        Legibility legibility = Legibility::Sure;
        std::function<void(const FileLink&)> open;        ///< starts on it afresh
        std::function<void(const FileLink&)> replace;     ///< takes it as another version of this document
        std::function<void(const FileLink&)> append = {}; ///< adds it to this document, if that kind can
    };

    /// The content as it was when the draft was taken.
    struct Draft {
        std::function<QByteArray()> bytes;

        /// What would be lost by writing it over a file that holds these bytes, if anything.
        std::function<std::optional<Phrase>(const QByteArray& old)> lossOver;

        /// Called on the document's own thread once it is written. The document may have changed meanwhile.
        std::function<void(const FileLink&)> noteSaved;
    };

    using Model::Model;

    /// Safe on any thread, even after the document is gone. Only the functions that it returns touch the document.
    using Reader = std::function<Result<Reading, Phrase>(const QByteArray&, const std::optional<Encoding>&)>;
    virtual Reader reader() = 0;

    /// In the format that goes with the suffix.
    virtual Draft draft(const QString& suffix) = 0;

    /// The size of the largest file that the reader takes.
    virtual qint64 largestFile() const = 0;

    virtual const FileLink& link() const = 0;
    virtual void setLink(const FileLink& link) = 0;

    /// Whether a person has changed it since it was begun, read or saved.
    virtual bool isEdited() const = 0;

    /// Once its file has changed or gone, this is the only copy even with no edit.
    bool hasUnsavedWork() const final { return isEdited() || link().outdated; }

    /// What taking another version of its file would end for good. Empty if undo would bring it all back.
    virtual std::optional<Phrase> lossToOtherVersion() const { return std::nullopt; }

signals:
    /// It was saved, or its file was found to have changed.
    void linkChanged();
};

} // namespace madang
