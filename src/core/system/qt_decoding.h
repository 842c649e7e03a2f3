#pragma once

#include "core/documents/text_decoding.h"

#include <QStringDecoder>

namespace madang::os {

inline bool qtCanDecode(const QByteArray& encoding) {
    return QStringDecoder(encoding.constData()).isValid();
}

inline DecodedText decodeByQt(const QByteArray& bytes, const QByteArray& encoding) {
    // Stateless makes a character that is cut off at the end an error too.
    QStringDecoder decoder(encoding.constData(), QStringDecoder::Flag::Stateless);
    const QString text = decoder(bytes);
    return {text, decoder.hasError() ? Legibility::Garbled : Legibility::Sure};
}

} // namespace madang::os
