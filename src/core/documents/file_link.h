#pragma once

#include "core/documents/text_decoding.h"
#include "core/job.h"
#include "core/storage/files.h"

#include <QJsonObject>

namespace madang {

/// A file's bytes. A pipe can be read only once, so whoever needs the content is handed this, not the path.
struct FileContent {
    /// It may take for ever on a pipe, unless it is cancelled.
    static Result<FileContent, FileError> read(const QString& path, qint64 limit,
                                               const Cancelled& cancelled = neverCancelled);

    QString path; ///< absolute
    QByteArray bytes;
    bool isLasting = true; ///< an ordinary file, which can be read again and saved to
};

/// The file that a document was read from or saved to, as it was then.
struct FileLink {
    /// With no path for a pipe.
    static FileLink to(const FileContent& file, const std::optional<Encoding>& encoding = {});

    /// A missing value is no link.
    static FileLink fromJson(const QJsonValue& value);
    QJsonObject toJson() const;

    static QByteArray digestOf(const QByteArray& bytes);

    QString path = {}; ///< empty for a document that has never had a file
    QByteArray digest = {};
    std::optional<Encoding> encoding = {}; ///< if the person chose one
    bool garbled = false;                  ///< it was decoded with errors, so the file knows more than the document
    bool outdated = false;                 ///< the file has since been changed, moved or deleted by someone else

    bool operator==(const FileLink&) const = default;
};

} // namespace madang
