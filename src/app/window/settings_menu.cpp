#include "app/window/settings_menu.h"

#include "app/settings.h"
#include "ui_main_window.h"
#include "widgets/sound/sound.h"

#include <QActionGroup>

namespace madang {
namespace {

/// Makes the actions stand for the values of an enum, in order, with the current one ticked.
void offerChoice(QMenu* menu, const std::function<int()>& current, const std::function<void(int)>& choose) {
    auto* group = new QActionGroup(menu);
    const QList<QAction*> actions = menu->actions();
    for (int index = 0; index < actions.size(); ++index) {
        group->addAction(actions[index])->setCheckable(true);
        QObject::connect(actions[index], &QAction::triggered, menu, [=] { choose(index); });
    }
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=] { actions[current()]->setChecked(true); });
}

} // namespace

void setUpSettingsMenu(const Ui::MainWindow& form, QWidget& window, Settings& settings) {
    for (const Language language : allLanguages)
        form.languageMenu->addAction(nativeName(language));
    offerChoice(
        form.languageMenu, [] { return static_cast<int>(currentLanguage()); },
        [&settings](int index) { settings.set(&Preferences::language, static_cast<Language>(index)); });
    offerChoice(
        form.themeMenu, [&settings] { return static_cast<int>(settings->theme); },
        [&settings](int index) { settings.set(&Preferences::theme, static_cast<ThemeChoice>(index)); });
    offerChoice(
        form.animationMenu, [&settings] { return static_cast<int>(settings->motion); },
        [&settings](int index) { settings.set(&Preferences::motion, static_cast<Motion>(index)); });
    offerChoice(
        form.volumeMenu, [&settings] { return static_cast<int>(settings->volume); },
        [&settings](int index) {
            settings.set(&Preferences::volume, static_cast<Volume>(index));
            settings.set(&Preferences::sound, true);
            playSound(Sound::Line);
        });
    QObject::connect(form.soundAction, &QAction::triggered, &settings,
                     [&settings](bool on) { settings.set(&Preferences::sound, on); });
    QObject::connect(form.fullScreenAction, &QAction::triggered, &window,
                     [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
    QObject::connect(form.settingsMenu, &QMenu::aboutToShow, &settings, [&form, &window, &settings] {
        form.soundAction->setChecked(settings->sound);
        form.fullScreenAction->setChecked(window.isFullScreen());
    });
}

} // namespace madang
