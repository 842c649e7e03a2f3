#pragma once

class QWidget;

namespace Ui {
class MainWindow;
}

namespace madang {

class Settings;

/// Makes the Settings menu show the settings, and change them.
void setUpSettingsMenu(const Ui::MainWindow& form, QWidget& window, Settings& settings);

} // namespace madang
