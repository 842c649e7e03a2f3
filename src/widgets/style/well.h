#pragma once

#include <QFrame>

namespace madang {

/// A rounded hollow in the panel, which holds the key figures.
class Well : public QFrame {
    Q_OBJECT

public:
    explicit Well(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace madang
