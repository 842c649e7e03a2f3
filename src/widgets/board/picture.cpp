#include "widgets/board/picture.h"

#include <QPainter>

namespace madang {

void Picture::setPaint(Paint paint) {
    m_paint = std::move(paint);
    update();
}

void Picture::paintEvent(QPaintEvent*) {
    if (!m_paint)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    m_paint(painter, rect());
}

} // namespace madang
