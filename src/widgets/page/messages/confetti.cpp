#include "widgets/page/messages/confetti.h"

#include "core/chance.h"
#include "widgets/board/painting.h"
#include "widgets/style/motion.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

#include <cmath>

namespace madang {
namespace {

constexpr int fallMs = 2000;
constexpr int scraps = 90;

} // namespace

void Confetti::shower(QWidget* over) {
    if (motionTime(fallMs) > 0)
        (new Confetti(over))->show();
}

Confetti::Confetti(QWidget* over) : QWidget(over) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGeometry(over->rect());
    m_fall.setStartValue(0.0);
    m_fall.setEndValue(1.0);
    m_fall.setDuration(readingTime(fallMs));
    connect(&m_fall, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&m_fall, &QVariantAnimation::finished, this, &QObject::deleteLater);
    m_fall.start();
}

void Confetti::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double time = m_fall.currentValue().toDouble();
    painter.setOpacity(1 - phase(time, 0.75, 1));
    Chance chance(1); // the same scraps in every frame
    for (int scrap = 0; scrap < scraps; ++scrap) {
        const double across = chance.fraction();
        const double delay = chance.fraction() * 0.45;
        const double speed = 0.9 + chance.fraction() * 0.7;
        const double spin = time * (6 + chance.fraction() * 10) + scrap;
        const PainterScope scope(painter);
        painter.translate(across * width() + 18 * std::sin(spin), (time * speed - delay) * height() - 10);
        painter.rotate(spin * 50);
        painter.scale(textSize() / 14.0, textSize() / 14.0);
        painter.fillRect(QRectF(-6, -4 * std::cos(spin), 12, 8 * std::cos(spin)), chance.pick(theme().confetti));
    }
}

} // namespace madang
