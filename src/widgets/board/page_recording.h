#pragma once

#include <QByteArray>
#include <QList>
#include <QTransform>

#include <functional>

class QPainter;

namespace madang {

/// A page that has been drawn, and is kept small until it is played onto a printer.
class PageRecording {
public:
    using Paint = std::function<void(QPainter&)>;

    explicit PageRecording(const Paint& paint);

    void play(QPainter& painter) const;

    /// Paints at once, or on a recording keeps `paint` to be called over the rest. A QPicture would set every line of
    /// text twice, and hold a copy of an image for each time that it is drawn.
    static void paintOnTop(QPainter& painter, Paint paint);

private:
    struct Kept {
        QTransform transform;
        Paint paint;
    };
    struct Recorder;

    QByteArray m_compressed;
    QList<Kept> m_onTop;
};

} // namespace madang
