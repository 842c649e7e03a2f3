#pragma once

#include <QFrame>

namespace madang {

/// A rounded card that holds other widgets.
class Panel : public QFrame {
    Q_OBJECT

public:
    explicit Panel(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace madang
