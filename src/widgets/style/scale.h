#pragma once

#include <QObject>

#include <functional>

namespace madang {

/// Sets the application's text size. Everything else that grows with the window is measured against it.
void setTextSize(int pixels);
int textSize();

/// A length that was designed beside text of 16 pixels, at the present size.
int scaled(double length);

/// Calls `fit` now, and after every change of size for as long as `owner` lives.
void followScale(QObject* owner, const std::function<void()>& fit);

/// Tells of a change of size. Qt's own FontChange does not reach a widget that has a size of its own.
class ScaleNotifier : public QObject {
    Q_OBJECT

signals:
    void changed();
};

} // namespace madang
