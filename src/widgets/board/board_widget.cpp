#include "widgets/board/board_widget.h"

#include "widgets/board/accessible_board.h"
#include "widgets/board/backdrop.h"
#include "widgets/board/painting.h"
#include "widgets/style/labels.h"
#include "widgets/style/scale.h"

#include <QAccessible>
#include <QToolTip>

namespace madang {

BoardWidget::BoardWidget(QWidget* parent) : QWidget(parent) {
    installBoardAccessibility();
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(200, 160);
}

QTransform BoardWidget::canvasTransform() const {
    return fitting(canvasSize(), inset(rect(), scaled(12)));
}

QPointF BoardWidget::toCanvas(QPointF widgetPoint) const {
    return canvasTransform().inverted().map(widgetPoint);
}

QRect BoardWidget::spotGeometry(int spot) const {
    return canvasTransform().mapRect(spotRect(spot)).toRect();
}

int BoardWidget::spotAt(QPointF widgetPoint) const {
    const QPointF point = toCanvas(widgetPoint);
    for (int spot = 0; spot < spotCount(); ++spot) {
        if (spotRect(spot).contains(point))
            return spot;
    }
    return noSpot;
}

void BoardWidget::repaintBackdrop() {
    m_backdrop = {};
    update();
}

void BoardWidget::announceCursor() {
    const int spot = cursorSpot();
    if (!QAccessible::isActive() || !hasFocus() || spot == noSpot || m_announced == spotName(spot))
        return;
    m_announced = spotName(spot);
    QAccessibleEvent moved(this, QAccessible::Focus);
    moved.setChild(spot);
    QAccessible::updateAccessibility(&moved);
}

bool BoardWidget::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseMove: hover(spotAt(static_cast<QMouseEvent*>(event)->position())); break;
    case QEvent::Leave: hover(noSpot); break;
    case QEvent::KeyPress:
    case QEvent::MouseButtonPress:
        m_keyboardInUse = event->type() == QEvent::KeyPress;
        update();
        break;
    case QEvent::FocusIn: {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        m_keyboardInUse = m_keyboardInUse || reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
        break;
    }
    case QEvent::LanguageChange:
        setAccessibleDescription({}); // it is the last announcement
        [[fallthrough]];
    case QEvent::Hide: // a hidden tab need not hold a screenful of pixels
    case QEvent::Move:
    case QEvent::PaletteChange:
    case QEvent::FontChange: repaintBackdrop(); break;
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        const int spot = spotAt(help->pos());
        if (const QString tip = spot == noSpot ? QString() : spotToolTip(spot); !tip.isEmpty())
            QToolTip::showText(help->globalPos(), plainToolTip(tip), this, spotGeometry(spot));
        return true;
    }
    default: break;
    }
    return QWidget::event(event);
}

void BoardWidget::hover(int spot) {
    setCursor(spot != noSpot && canPress(spot) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (m_hovered == spot)
        return;
    m_hovered = spot;
    update();
}

void BoardWidget::mousePressEvent(QMouseEvent* event) {
    const int spot = spotAt(event->position());
    if (event->button() == Qt::LeftButton && spot != noSpot && canPress(spot))
        press(spot);
}

void BoardWidget::paintEvent(QPaintEvent*) {
    const QSize pixels = size() * devicePixelRatio();
    if (m_backdrop.size() != pixels) {
        m_backdrop = QPixmap(pixels);
        m_backdrop.setDevicePixelRatio(devicePixelRatio());
        QPainter painter(&m_backdrop);
        Backdrop::paintBehind(*this, painter);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(canvasTransform());
        paintBackdrop(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_backdrop);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(canvasTransform());
    paintScene(painter);
    announceCursor(); // whatever moves the cursor, or changes what is under it, also repaints
}

} // namespace madang
