#include "widgets/style/scale.h"

#include <QApplication>
#include <QFont>

namespace madang {
namespace {

constexpr int designedTextSize = 16;

ScaleNotifier& notifier() {
    static ScaleNotifier only;
    return only;
}

} // namespace

void setTextSize(int pixels) {
    QFont font = QApplication::font();
    if (font.pixelSize() == pixels)
        return;
    font.setPixelSize(pixels);
    QApplication::setFont(font);
    emit notifier().changed();
}

int textSize() {
    const int pixels = QApplication::font().pixelSize();
    return pixels > 0 ? pixels : designedTextSize;
}

int scaled(double length) {
    return qRound(length * textSize() / designedTextSize);
}

void followScale(QObject* owner, const std::function<void()>& fit) {
    QObject::connect(&notifier(), &ScaleNotifier::changed, owner, fit);
    fit();
}

} // namespace madang
