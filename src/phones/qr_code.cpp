#include "phones/qr_code.h"

#include <qrcodegen.hpp>

namespace madang::phones {

QList<QList<bool>> qrCodeOf(const QString& link) {
    const qrcodegen::QrCode code =
        qrcodegen::QrCode::encodeText(link.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    QList<QList<bool>> rows(code.getSize());
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x)
            rows[y].append(code.getModule(x, y));
    }
    return rows;
}

} // namespace madang::phones
