#include "widgets/board/sprite.h"

#include "widgets/board/painting.h"

#include <QGuiApplication>
#include <QPixmapCache>

namespace madang {

void drawSprite(QPainter& painter, const QRectF& rect, const QString& key,
                const std::function<void(QPainter&)>& paint) {
    const double ratio = painter.device()->devicePixelRatio();
    const QRectF onScreen = painter.transform().mapRect(rect);
    const QSize pixels = (onScreen.size() * ratio).toSize().expandedTo({1, 1});
    const QString fullKey = key + QString::asprintf(" %d %d %f ", pixels.width(), pixels.height(), ratio) +
                            QGuiApplication::font().family();

    QPixmap sprite;
    if (!QPixmapCache::find(fullKey, &sprite)) {
        sprite = QPixmap(pixels);
        sprite.fill(Qt::transparent);
        QPainter fresh(&sprite);
        fresh.setRenderHint(QPainter::Antialiasing);
        fresh.scale(pixels.width() / rect.width(), pixels.height() / rect.height());
        fresh.translate(-rect.topLeft());
        paint(fresh);
        fresh.end();
        sprite.setDevicePixelRatio(ratio);
        QPixmapCache::insert(fullKey, sprite);
    }
    const PainterScope scope(painter);
    painter.resetTransform();
    painter.drawPixmap(QPointF((onScreen.topLeft() * ratio).toPoint()) / ratio, sprite);
}

} // namespace madang
