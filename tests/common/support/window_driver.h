#pragma once

#include "app/main_window.h"
#include "support/disk.h"
#include "widgets/board/board_widget.h"

#include <QAbstractButton>
#include <QDialog>
#include <QTemporaryDir>
#include <QTest>

namespace madang::test {

/// The real window with a home folder of its own. Keys and clicks go through the window system, as a person's do,
/// so they obey focus, shortcuts, modal dialogs and whatever covers a widget.
class WindowDriver {
public:
    /// Starts in English on the given tab, or the first. Every press counts as deliberate, however soon it comes.
    explicit WindowDriver(const QString& tab = {}, Motion motion = Motion::Off, std::uint64_t seed = 1);

    MainWindow& window() const { return *m_window; }
    Page& page() const;
    QString tab() const;
    QString path(const QString& relative) const { return m_home.filePath(relative); }

    void setAnimation(Motion motion) const;

    /// From now on, presses of one key or at one place come as fast as a double click.
    static void hurry();

    /// Waits for the work that is running off the UI thread.
    void finishWork() const;

    /// Ends every pause that is running, and what follows from those, as if a long while had passed.
    void letTimePass() const;

    void quit();
    void launch();
    void restart();

    /// Starts again with what a release stored, from tests/releases.
    void restartWithFilesOf(const QString& release);

    template <class Object>
    Object& find(const QString& name = {}) const {
        Object* found = page().findChild<Object*>(name);
        if constexpr (std::is_base_of_v<QWidget, Object>) {
            // Of several with one name, a person would use the one in sight.
            for (Object* other : page().findChildren<Object*>(name))
                found = !found->isVisible() && other->isVisible() ? other : found;
        }
        found = found ? found : m_window->findChild<Object*>(name);
        if (!found)
            qFatal("No %s named '%s'", Object::staticMetaObject.className(), qPrintable(name));
        return *found;
    }

    template <class Game>
    Game& model() const {
        return dynamic_cast<Game&>(page().model());
    }

    /// Keys parted by spaces, such as "Left Ctrl+Z".
    void press(const QString& keys) const;

    /// Presses a key, lets it repeat so many times, and leaves it down.
    void hold(const QString& key, int repeats) const;
    void click(const QString& widgetName) const;
    static void click(QWidget& widget, QPoint at, Qt::MouseButton button = Qt::LeftButton);
    void clickSpot(int spot, Qt::MouseButton button = Qt::LeftButton) const;
    void drag(int fromSpot, int toSpot) const;
    void clickTab(const QString& id) const;
    void choose(const QString& comboName, int index) const;
    void trigger(const QString& actionName) const;

    /// Clicks More, and then an item of its menu.
    void more(const QString& actionName) const;
    void paste(const QString& text) const;
    void drop(const QString& file) const;

    /// The modal dialog that is open, or null.
    static QDialog* dialog();
    void answer(const QString& buttonText) const;

    /// Clicks a button of a notice.
    void follow(const QString& buttonText) const;
    void pickFile(const QString& file) const;

    QString text(const QString& labelName) const;

    /// What a game's card in the statistics says, a line for each figure and bar.
    QString record(const QString& game) const;
    /// On a page without one, what its board last announced.
    QString log() const;
    QString banner() const;
    QString notices() const;
    static NoticeBar& storageNotice(const QWidget& window);

    /// Every text in a widget and its children: labels, actions, tooltips, lists, logs and accessible names.
    static QStringList allTexts(const QWidget& root);

private:
    void settle() const;
    BoardWidget& frontBoard() const;

    QTemporaryDir m_home;
    std::uint64_t m_seed;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace madang::test
