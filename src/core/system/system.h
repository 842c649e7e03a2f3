#pragma once

#include "core/documents/text_decoding.h"
#include "core/storage/files.h"

#include <QByteArray>
#include <QString>

#include <optional>

class QFileDevice;

namespace madang::os {

// All that differs from one operating system to the next. unix.cpp and windows.cpp each define it.

/// Makes the standard streams carry bytes as they are, and finds the console of a program that was started from one.
void prepareStandardStreams();
bool errorsGoToTerminal();

void forgetLastError();
/// Why the last call on a file failed. Qt gives the cause only as a sentence in the system's language.
FileError::Kind lastErrorKind();
/// Reads a named pipe in a way that can be cancelled. Empty for any other file.
std::optional<Result<QByteArray, FileError>> readPipe(const QString& path, qint64 limit, const Cancelled& cancelled);
/// Keeps other users from reading a file that is open.
[[nodiscard]] bool keepToUser(QFileDevice& file);
/// Of two absolute paths.
bool isSamePath(const QString& one, const QString& other);
/// Makes the working directory one where a library may drop files, and that is not left behind.
[[nodiscard]] bool enterScratchFolder();

bool canDecode(const QByteArray& encoding);
/// The text as it comes, NULs and all. The encoding must be one that can be decoded.
DecodedText decode(const QByteArray& bytes, const QByteArray& encoding);

bool printDialogNeedsPrinter();
/// For systems that have a call for it. Linux desktops are asked over D-Bus.
void keepScreenAwake(bool awake);
/// Keeps the sound libraries from printing pages of complaints where there is no device.
void quietenSoundLibraries();

} // namespace madang::os
