#pragma once

#include "app/settings.h"

#include <QWidget>

class QComboBox;

namespace madang {

/// The box beside the tabs, where each language stands in its own script.
class LanguageChooser : public QWidget {
    Q_OBJECT

public:
    LanguageChooser(Settings& settings, QWidget* parent);

signals:
    void chosenByMouse();

protected:
    void changeEvent(QEvent* event) override;

private:
    void showLanguage();

    QComboBox* m_box;
};

} // namespace madang
