#include "widgets/style/icons.h"

#include "core/json.h"
#include "widgets/board/painting.h"
#include "widgets/board/sprite.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

namespace madang {
namespace {

constexpr EnumNames<Icon, 16> fileNames{"undo",  "redo",    "restart", "hint",  "more",  "skip",    "save",  "open",
                                        "print", "options", "odds",    "close", "sound", "silence", "phone", "share"};

} // namespace

void drawIcon(QPainter& painter, const QRectF& rect, Icon icon, const QColor& colour) {
    drawSvg(painter, rect, ":/common/icons/" + fileNames[icon] + ".svg", colour);
}

IconButton::IconButton(Icon shown, Caption caption, QWidget* parent)
    : QToolButton(parent), m_icon(shown), m_caption(caption) {
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    if (caption == Caption::Below)
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void IconButton::showIcon(Icon shown) {
    m_icon = shown;
    update();
}

QSize IconButton::sizeHint() const {
    return m_caption == Caption::Below ? QSize(scaled(60), scaled(64)) : minimumSizeHint();
}

QSize IconButton::minimumSizeHint() const {
    return {scaled(34), scaled(34)};
}

void IconButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink = palette().buttonText().color();
    if (isEnabled() && (isDown() || underMouse()))
        fillRounded(painter, rect(), scaled(10), faded(ink, isDown() ? 0.18 : 0.08));
    if (hasFocus())
        outlineRounded(painter, rect(), scaled(10), ink, 2);
    if (m_caption == Caption::None)
        return drawIcon(painter, squareAround(QRectF(rect()).center(), scaled(12)), m_icon, ink);
    drawIcon(painter, squareAround({width() / 2.0, height() * 0.35}, scaled(13)), m_icon, ink);
    drawLabel(painter, {0, height() * 0.6, width() * 1.0, height() * 0.34}, text(),
              {std::max(12.0, textSize() * 0.85), isEnabled() ? theme().quiet : ink});
}

} // namespace madang
