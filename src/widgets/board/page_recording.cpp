#include "widgets/board/page_recording.h"

#include "widgets/board/painting.h"

#include <QPicture>

namespace madang {

/// The device that a page is drawn on.
struct PageRecording::Recorder : QPicture {
    QList<Kept> onTop;
};

PageRecording::PageRecording(const Paint& paint) {
    Recorder recorder;
    QPainter painter(&recorder);
    paint(painter);
    painter.end();
    constexpr int fastest = 1;
    m_compressed = qCompress(QByteArray(recorder.data(), recorder.size()), fastest);
    m_onTop = recorder.onTop;
}

void PageRecording::play(QPainter& painter) const {
    const QByteArray bytes = qUncompress(m_compressed);
    QPicture picture;
    picture.setData(bytes.constData(), static_cast<uint>(bytes.size()));
    {
        const PainterScope scope(painter);
        // A picture scales itself from its own resolution to the device's, and the painter is scaled already.
        painter.scale(1.0 * picture.logicalDpiX() / painter.device()->logicalDpiX(),
                      1.0 * picture.logicalDpiY() / painter.device()->logicalDpiY());
        picture.play(&painter);
    }
    const PainterScope scope(painter);
    const QTransform page = painter.transform();
    for (const Kept& kept : m_onTop) {
        painter.setTransform(kept.transform * page);
        kept.paint(painter);
    }
}

void PageRecording::paintOnTop(QPainter& painter, Paint paint) {
    if (auto* recorder = dynamic_cast<Recorder*>(painter.device()))
        recorder->onTop.append({painter.transform(), std::move(paint)});
    else
        paint(painter);
}

} // namespace madang
