#pragma once

#include "app/main_window.h"
#include "common/support/disk.h"
#include "widgets/board/board_widget.h"

#include <QDialog>
#include <QTemporaryDir>
#include <QTest>

namespace madang::test {

/// The real window with a home folder of its own. Keys and clicks go through the window system, as a person's do,
/// so they obey focus, shortcuts, modal dialogs and whatever covers a widget.
class WindowDriver {
public:
    /// Starts in English on the given tab, with animation off.
    explicit WindowDriver(const QString& tab = "tilt", std::uint64_t seed = 1);

    MainWindow& window() const { return *m_window; }
    GamePage& page() const;
    QString tab() const;
    QString path(const QString& relative) const { return m_home.filePath(relative); }

    void quit();
    void launch();
    void restart();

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

    template <class GameModel>
    GameModel& model() const {
        return dynamic_cast<GameModel&>(page().model());
    }

    /// Keys parted by spaces, such as "Left Ctrl+Z".
    void press(const QString& keys) const;
    void click(const QString& widgetName) const;
    static void click(QWidget& widget, QPoint at, Qt::MouseButton button = Qt::LeftButton);
    void clickSpot(int spot, Qt::MouseButton button = Qt::LeftButton) const;
    void drag(int fromSpot, int toSpot) const;
    void clickTab(const QString& id) const;
    void choose(const QString& comboName, int index) const;
    void trigger(const QString& actionName) const;
    void paste(const QString& text) const;
    void drop(const QString& file) const;

    /// The modal dialog that is open, or null.
    static QDialog* dialog();
    void answer(const QString& buttonText) const;
    void pickFile(const QString& file) const;

    QString text(const QString& labelName) const;
    QString log() const;
    QString banner() const;
    QString notices() const;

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
