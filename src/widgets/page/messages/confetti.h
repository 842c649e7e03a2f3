#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace madang {

/// A shower of paper over its parent. It lets the mouse through, and deletes itself when it has fallen.
class Confetti : public QWidget {
    Q_OBJECT

public:
    /// Does nothing when animation is off.
    static void shower(QWidget* over);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    explicit Confetti(QWidget* over);

    QVariantAnimation m_fall;
};

} // namespace madang
