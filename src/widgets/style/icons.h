#pragma once

#include <QToolButton>

namespace madang {

/// The one-colour drawings in resources/common/icons.
enum class Icon {
    Undo,
    Redo,
    Restart,
    Hint,
    More,
    Skip,
    Save,
    Open,
    Print,
    Options,
    Odds,
    Close,
    Sound,
    Silence,
    Phone,
    Share
};

void drawIcon(QPainter& painter, const QRectF& rect, Icon icon, const QColor& colour);

/// A flat button that shows an icon, in the colour of its palette's button text.
class IconButton : public QToolButton {
    Q_OBJECT

public:
    /// Without a caption the text is only for screen readers.
    enum class Caption { Below, None };

    IconButton(Icon shown, Caption caption, QWidget* parent);

    void showIcon(Icon shown);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Icon m_icon;
    Caption m_caption;
};

} // namespace madang
