#include "widgets/board/qr_painting.h"

#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

#include <cmath>

namespace madang {

void paintQrCode(QPainter& painter, const QRectF& rect, const QList<QList<bool>>& rows) {
    constexpr int border = 4;
    const double squares = static_cast<double>(rows.size()) + 2 * border;
    const double side = std::floor(std::min(rect.width(), rect.height()) / squares);
    const PainterScope scope(painter);
    painter.translate(rect.topLeft());
    fillRounded(painter, {0, 0, squares * side, squares * side}, side, theme().white);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows.size(); ++x) {
            if (rows[y][x])
                painter.fillRect(QRectF((x + border) * side, (y + border) * side, side, side), theme().ink);
        }
    }
}

} // namespace madang
