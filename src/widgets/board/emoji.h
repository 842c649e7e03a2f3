#pragma once

#include <QImage>
#include <QString>

namespace madang {

/// A colour emoji has no outline, so a PDF or a printer would leave it blank. It is drawn as a picture instead.
/// All of this is safe on any thread.

/// A stretch of a line: letters, or one emoji.
struct TextRun {
    QString text;
    QImage picture = {}; ///< square, and null for letters
};

bool hasEmoji(QStringView text);
QList<TextRun> runsOf(const QString& text);

} // namespace madang
