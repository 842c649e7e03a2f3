#include "widgets/style/well.h"

#include "widgets/board/painting.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

namespace madang {

Well::Well(QWidget* parent) : QFrame(parent) {
    followScale(this, [this] { setContentsMargins(scaled(14), scaled(12), scaled(14), scaled(12)); });
}

void Well::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, rect(), scaled(14), theme().well);
}

} // namespace madang
