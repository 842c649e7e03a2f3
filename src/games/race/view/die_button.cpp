#include "games/race/view/die_button.h"

#include "widgets/board/die_painting.h"
#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

namespace madang::race {

DieButton::DieButton(QWidget* parent) : QAbstractButton(parent) {
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void DieButton::showFace(int face, double time) {
    m_face = face;
    m_time = time;
    setAccessibleDescription(time < 1 ? QString() : QString::number(face));
    update();
}

QSize DieButton::sizeHint() const {
    return QSize(1, 1) * (fontMetrics().height() * 4);
}

void DieButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, rect(), 14, isEnabled() && underMouse() ? theme().felt.lighter(120) : theme().felt);
    if (hasFocus())
        outlineRounded(painter, inset(rect(), 2), 12, theme().white, 2);
    paintDie(painter, inset(rect(), width() * 0.19), m_face, m_time);
}

} // namespace madang::race
