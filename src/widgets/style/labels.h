#pragma once

#include <QLabel>

namespace madang {

/// A label that wraps, and never takes its text for markup. It may hold what a user typed.
class PlainLabel : public QLabel {
    Q_OBJECT

public:
    explicit PlainLabel(QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    void setLook(double relativeSize, QFont::Weight weight);
};

/// A title.
class HeadingLabel : public PlainLabel {
    Q_OBJECT

public:
    explicit HeadingLabel(QWidget* parent = nullptr);
};

/// A caption or an explanation.
class QuietLabel : public PlainLabel {
    Q_OBJECT

public:
    explicit QuietLabel(QWidget* parent = nullptr);
};

/// A label for a place of fixed size. Where its text does not fit, that becomes smaller, and is never cut.
class FittedLabel : public PlainLabel {
    Q_OBJECT

public:
    using PlainLabel::PlainLabel;
    using PlainLabel::setLook;

    QSize minimumSizeHint() const override { return {}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

enum class Tone { Info, Good, Bad };

struct Tint;
const Tint& tintOf(Tone tone);

/// A verdict or an error, in a tinted box.
class StatusLabel : public PlainLabel {
    Q_OBJECT

public:
    explicit StatusLabel(QWidget* parent = nullptr);

    void setStatus(Tone tone, const QString& status);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Info;
};

/// A tooltip that shows the text as typed. Qt would take "<b>" in it for markup.
QString plainToolTip(const QString& text);

} // namespace madang
