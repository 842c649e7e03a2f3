#pragma once

#include "core/job.h"
#include "core/result.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace madang {

constexpr qint64 mebibyte = qint64{1024} * 1024;

/// Why a file could not be read or written.
struct FileError {
    enum class Kind { Missing, Folder, NoPermission, DiskFull, InUse, TooLarge, Other };

    Kind kind = Kind::Other;
    qint64 limit = 0;        ///< in bytes, for TooLarge
    QString systemText = {}; ///< the system's own words, for Other

    /// Of the call on a file that has just failed.
    static FileError last(const QString& systemText);

    bool operator==(const FileError&) const = default;
};

/// The cause as a sentence in the user's language.
QString describe(const FileError& error);

/// Reads a whole file, and gives up as soon as it passes the limit. Only a pipe is slow enough to be cancelled.
Result<QByteArray, FileError> readFile(const QString& path, qint64 limit, const Cancelled& cancelled = neverCancelled);
Result<QByteArray, FileError> readStandardInput(qint64 limit);

/// "stem.suffix", or "stem 2.suffix" and so on if that is taken.
QString unusedPath(const QString& stem, const QString& suffix);

enum class Readers { AsUsual, OnlyTheUser };

/// Replaces a file atomically: after a failure the old content is still whole. Every write goes through here.
[[nodiscard]] std::optional<FileError> writeFile(const QString& path, const QByteArray& content,
                                                 Readers readers = Readers::AsUsual);

} // namespace madang
