#pragma once

#include "app/settings.h"

#include <QWidget>

class QComboBox;

namespace madang {

class IconButton;

/// The sound switch and the language chooser, which are always in sight. Each language is in its own script.
class CornerControls : public QWidget {
    Q_OBJECT

public:
    CornerControls(Settings& settings, QWidget* parent);

signals:
    void usedByMouse();

protected:
    void changeEvent(QEvent* event) override;

private:
    void showSettings();

    const Settings& m_settings;
    IconButton* m_sound;
    QComboBox* m_language;
};

} // namespace madang
