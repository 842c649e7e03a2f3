#include "widgets/board/sprite.h"

#include "widgets/board/painting.h"

#include <QGuiApplication>
#include <QImageReader>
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

void drawSvg(QPainter& painter, const QRectF& rect, const QString& path, const std::optional<QColor>& tint) {
    drawSprite(painter, rect, tint ? path + tint->name() : path, [&](QPainter& target) {
        QImageReader reader(path);
        reader.setScaledSize(target.viewport().size());
        target.resetTransform();
        target.drawImage(0, 0, reader.read());
        if (tint) {
            target.setCompositionMode(QPainter::CompositionMode_SourceIn);
            target.fillRect(target.viewport(), *tint);
        }
    });
}

} // namespace madang
