#pragma once

#include <QList>
#include <QString>

namespace madang::phones {

/// The dark squares of a QR code, row by row, without the light border that it needs.
QList<QList<bool>> qrCodeOf(const QString& link);

} // namespace madang::phones
