#pragma once

#include "core/documents/text_decoding.h"
#include "widgets/page/messages/notice_bar.h"

namespace madang {

/// These dialogs are modal to the window but return at once. Each calls its function only if the user goes ahead.

using UsePath = std::function<void(const QString&)>;

void askFileToOpen(QWidget* parent, const QString& folder, const QStringList& filters, const UsePath& use);

/// One of the types that a Save dialog offers.
struct FileType {
    QString filter;
    QString suffix;
};

/// The suffix of the type that a name has, if it has one of these.
std::optional<QString> knownSuffixOf(const QString& name, const QList<FileType>& types);

/// A title as a file can be named: without slashes and the like, and not too long.
QString fileNameFor(const QString& title);

/// The path always ends in one of the types' suffixes, and if it is taken the user has agreed to replace that file.
/// It makes the suggested folder if that is missing.
void askFileToSave(QWidget* parent, const QString& suggestedPath, const QList<FileType>& types, const UsePath& use);

using UseEncoding = std::function<void(const Encoding&)>;

void askForEncoding(QWidget* parent, const UseEncoding& use);

/// Adds "Read as…" to a notice about a file.
Notice withReadAs(Notice notice, QWidget* parent, const UseEncoding& use);

/// Why the letters of a file may be wrong. Its legibility must not be Sure.
QString describe(Legibility legibility, const QString& fileName);

} // namespace madang
