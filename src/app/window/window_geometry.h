#pragma once

#include <QObject>

class QWidget;

namespace madang {

class Settings;

/// Puts the window back where it last was, if that is still on a screen, and remembers where it goes.
class WindowGeometry : public QObject {
public:
    WindowGeometry(QWidget& window, Settings& settings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void restore();

    QWidget& m_window;
    Settings& m_settings;
};

} // namespace madang
