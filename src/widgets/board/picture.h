#pragma once

#include <QWidget>

#include <functional>

namespace madang {

/// Shows whatever a function paints: an illustration, a preview or a chart.
class Picture : public QWidget {
    Q_OBJECT

public:
    using Paint = std::function<void(QPainter&, const QRectF&)>;
    using QWidget::QWidget;

    void setPaint(Paint paint);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Paint m_paint;
};

} // namespace madang
