#include "widgets/board/backdrop.h"

#include "widgets/style/theme.h"

#include <QEvent>
#include <QPainter>

#include <cmath>

namespace madang {

void Backdrop::paintBehind(const QWidget& widget, QPainter& painter) {
    for (const QWidget* outer = &widget; outer; outer = outer->isWindow() ? nullptr : outer->parentWidget()) {
        const auto* backdrop = qobject_cast<const Backdrop*>(outer);
        if (!backdrop || !backdrop->m_lighting)
            continue;
        const Lighting lighting = backdrop->m_lighting();
        QRadialGradient light(widget.mapFrom(outer, outer->rect().center()),
                              std::hypot(outer->width(), outer->height()) / 2);
        light.setStops({{0.1, lighting.middle}, {1, lighting.edge}});
        return painter.fillRect(widget.rect(), light);
    }
    painter.fillRect(widget.rect(), theme().page);
}

bool Backdrop::event(QEvent* event) {
    if (event->type() == QEvent::Hide || event->type() == QEvent::PaletteChange)
        m_picture = {};
    return QWidget::event(event);
}

void Backdrop::paintEvent(QPaintEvent*) {
    if (const QSize pixels = size() * devicePixelRatio(); m_picture.size() != pixels) {
        m_picture = QPixmap(pixels);
        m_picture.setDevicePixelRatio(devicePixelRatio());
        QPainter painter(&m_picture);
        paintBehind(*this, painter);
    }
    QPainter(this).drawPixmap(0, 0, m_picture);
}

} // namespace madang
