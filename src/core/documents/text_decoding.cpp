#include "core/documents/text_decoding.h"

#include <QStringDecoder>

#include <optional>

namespace madang {
namespace {

constexpr auto western = "windows-1252";

/// Empty if the bytes are not valid in that encoding, or this Qt does not know it.
std::optional<QString> decodedAs(const char* encoding, const QByteArray& bytes) {
    // Stateless makes a character that is cut off at the end an error too.
    QStringDecoder decoder(encoding, QStringDecoder::Flag::Stateless);
    if (!decoder.isValid())
        return std::nullopt;
    QString text = decoder(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text);
}

qsizetype digitsIn(const QString& text) {
    return std::ranges::count_if(text, [](QChar c) { return (c >= u'0' && c <= u'9') || (c >= u'０' && c <= u'９'); });
}

std::optional<QString> unmarkedUtf16(const QByteArray& bytes) {
    // The high byte of a plain or a full-width digit.
    if (bytes.size() % 2 != 0 || bytes.count('\0') + bytes.count('\xff') < bytes.size() / 16 + 1)
        return std::nullopt;
    const QString little = QStringDecoder(QStringDecoder::Utf16LE)(bytes);
    const QString big = QStringDecoder(QStringDecoder::Utf16BE)(bytes);
    const QString& likelier = digitsIn(little) >= digitsIn(big) ? little : big;
    return digitsIn(likelier) > 1 ? std::optional(likelier) : std::nullopt;
}

} // namespace

const char* legacyEncodingOf(const QLocale& locale) {
    switch (locale.language()) {
    case QLocale::Korean: return "windows-949";
    case QLocale::Chinese: return "GB18030";
    default: return western;
    }
}

QString decodeText(const QByteArray& bytes, const char* legacyEncoding) {
    if (const auto marked = QStringDecoder::encodingForData(bytes))
        return QStringDecoder(*marked)(bytes);
    if (const auto text = unmarkedUtf16(bytes))
        return *text;
    for (const char* encoding : {"UTF-8", legacyEncoding, western}) {
        if (const auto text = decodedAs(encoding, bytes))
            return *text;
    }
    return QString::fromLatin1(bytes);
}

} // namespace madang
