#pragma once

#include <QWidget>

namespace madang {

/// The light that a game is played in.
struct Lighting {
    QColor middle;
    QColor edge;
};

/// A widget that is lit from the middle. Boards inside it take their ground from it.
class Backdrop : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// A function, because the light differs between the themes.
    void setLighting(Lighting (*lighting)()) { m_lighting = lighting; }

    /// Paints what lies behind a widget: its nearest backdrop, or else the plain page.
    static void paintBehind(const QWidget& widget, QPainter& painter);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Lighting (*m_lighting)() = nullptr;
    QPixmap m_picture;
};

} // namespace madang
