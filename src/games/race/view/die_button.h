#pragma once

#include <QAbstractButton>

namespace madang::race {

/// The die, which can be clicked to roll it.
class DieButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit DieButton(QWidget* parent = nullptr);

    /// It tumbles until `time` is 1.
    void showFace(int face, double time = 1);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_face = 1;
    double m_time = 1;
};

} // namespace madang::race
