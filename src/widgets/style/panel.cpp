#include "widgets/style/panel.h"

#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

namespace madang {

Panel::Panel(QWidget* parent) : QFrame(parent) {
    setBackgroundRole(QPalette::Base);
}

void Panel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, rect(), 12, theme().panel);
    outlineRounded(painter, rect(), 12, theme().line, 1);
}

} // namespace madang
