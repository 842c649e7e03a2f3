#include "core/documents/text_decoding.h"

#include <QStringDecoder>

namespace madang {

std::optional<Encoding> Encoding::named(const QString& name) {
    const QByteArray bytes = name.toUtf8();
    return !bytes.isEmpty() && QStringDecoder(bytes.constData()).isValid() ? std::optional(Encoding(bytes))
                                                                           : std::nullopt;
}

std::optional<Encoding> Encoding::markedIn(QByteArrayView bytes) {
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    return marked ? std::optional(Encoding(QStringConverter::nameForEncoding(*marked))) : std::nullopt;
}

DecodedText decodeText(const QByteArray& bytes, const std::optional<Encoding>& chosen) {
    const Encoding encoding = chosen.value_or(Encoding::markedIn(bytes).value_or(Encoding::utf8()));
    // Stateless makes a character that is cut off at the end an error too.
    QStringDecoder decoder(encoding.name().constData(), QStringDecoder::Flag::Stateless);
    QString text = decoder(bytes);
    // NULs pad the end of old files. Anywhere else they mean UTF-16 without its mark, whose letters come out wrong.
    while (text.endsWith(QChar::Null))
        text.chop(1);
    const bool garbled = decoder.hasError() || text.contains(QChar::Null);
    return {text.remove(QChar::Null), garbled ? Legibility::Garbled : Legibility::Sure};
}

} // namespace madang
