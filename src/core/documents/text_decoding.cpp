#include "core/documents/text_decoding.h"

#include "core/system/system.h"

#include <QStringConverter>

namespace madang {

std::optional<Encoding> Encoding::named(const QString& name) {
    const QByteArray bytes = name.toUtf8();
    return !bytes.isEmpty() && os::canDecode(bytes) ? std::optional(Encoding(bytes)) : std::nullopt;
}

std::optional<Encoding> Encoding::markedIn(QByteArrayView bytes) {
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    return marked ? std::optional(Encoding(QStringConverter::nameForEncoding(*marked))) : std::nullopt;
}

DecodedText decodeText(const QByteArray& bytes, const std::optional<Encoding>& chosen) {
    const Encoding encoding = chosen.value_or(Encoding::markedIn(bytes).value_or(Encoding::utf8()));
    auto [text, legibility] = os::decode(bytes, encoding.name());
    // NULs pad the end of old files. Anywhere else they mean UTF-16 without its mark, whose letters come out wrong.
    while (text.endsWith(QChar::Null))
        text.chop(1);
    const bool garbled = legibility != Legibility::Sure || text.contains(QChar::Null);
    return {text.remove(QChar::Null), garbled ? Legibility::Garbled : Legibility::Sure};
}

} // namespace madang
