#include "games/tilt/view/panel/move_arrows.h"

#include "widgets/board/painting.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

#include <QEvent>

namespace madang::tilt {
namespace {

constexpr int movesSpoken = 20;

} // namespace

MoveArrows::MoveArrows(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
}

void MoveArrows::showEvents(int count, int) {
    m_count = count;
    QStringList latest;
    for (int index = count - 1; index >= std::max(0, count - movesSpoken); --index)
        latest += linesOf(index);
    setAccessibleDescription(latest.join('\n'));
    update();
}

QSize MoveArrows::sizeHint() const {
    return {scaled(100), scaled(34)};
}

void MoveArrows::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::LanguageChange)
        showEvents(m_count, allLines);
}

void MoveArrows::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int columns = std::max(1, width() / scaled(34));
    const double pitch = (width() + scaled(4.0)) / static_cast<double>(columns);
    const double side = pitch - scaled(4);
    const int rows = std::max(1, static_cast<int>((height() + scaled(4)) / pitch));
    const int first = std::max(0, (m_count + columns - 1) / columns - rows) * columns;
    for (int index = first; index < m_count; ++index) {
        const bool isLast = index == m_count - 1;
        const int row = (index - first) / columns;
        const QRectF tile(index % columns * pitch, row * pitch, side, side);

        fillRounded(painter, tile, side / 4, isLast ? theme().accent : theme().well);
        drawArrow(painter, tile.center(), stepOf(m_moveAt(index)), side / 2, isLast ? theme().onAccent : theme().text);
    }
}

} // namespace madang::tilt
