#include "widgets/style/labels.h"

#include "core/words/shortened.h"
#include "widgets/board/painting.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

#include <QApplication>

namespace madang {

PlainLabel::PlainLabel(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
}

QSize PlainLabel::minimumSizeHint() const {
    // One long word must not push the layout wider.
    const QSize usual = QLabel::minimumSizeHint();
    return {std::min(usual.width(), fontMetrics().height() * 4), usual.height()};
}

void PlainLabel::setLook(double relativeSize, QFont::Weight weight) {
    followScale(this, [=, this] {
        QFont look; // leaves the families unset, so that they follow the language
        look.setPixelSize(qRound(textSize() * relativeSize));
        look.setWeight(weight);
        setFont(look);
    });
}

void FittedLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const double size = QFontInfo(font()).pixelSize();
    drawParagraph(painter, rect(), text(), {size, palette().color(foregroundRole()), font().weight(), Qt::AlignLeft});
}

HeadingLabel::HeadingLabel(QWidget* parent) : PlainLabel(parent) {
    setLook(1.7, QFont::Bold);
}

QuietLabel::QuietLabel(QWidget* parent) : PlainLabel(parent) {
    setLook(0.95, QFont::Normal);
    setForegroundRole(QPalette::PlaceholderText);
}

const Tint& tintOf(Tone tone) {
    return tone == Tone::Good ? theme().good : tone == Tone::Bad ? theme().bad : theme().info;
}

StatusLabel::StatusLabel(QWidget* parent) : PlainLabel(parent) {
    followScale(this, [this] { setContentsMargins(scaled(14), scaled(9), scaled(14), scaled(10)); });
}

void StatusLabel::setStatus(Tone tone, const QString& status) {
    m_tone = tone;
    setText(status);
    update();
}

void StatusLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, rect(), scaled(12), tintOf(m_tone).ground);
    painter.setPen(tintOf(m_tone).ink);
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextWordWrap, text());
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre'>" + shortened(text, 100).toHtmlEscaped() + "</p>";
}

} // namespace madang
