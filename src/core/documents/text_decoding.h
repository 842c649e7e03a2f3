#pragma once

#include <QLocale>
#include <QString>

namespace madang {

constexpr auto latin1 = "ISO-8859-1";

/// The encoding in which old Windows programs save text for this language.
const char* legacyEncodingOf(const QLocale& locale);

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, and anything else as `legacyEncoding`.
/// UTF-16 without a mark is recognised by its digits, so this suits text that has some.
QString decodeText(const QByteArray& bytes, const char* legacyEncoding);

} // namespace madang
