#include "support/window_driver.h"
#include "core/clock.h"

#include "core/turns/turn_model.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDirIterator>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QStyleHints>
#include <QTabBar>
#include <QTabWidget>
#include <QTextEdit>
#include <QTimer>

namespace madang::test {
namespace {

QString withoutIsolates(QString text) {
    return text.remove(u'\u2068').remove(u'\u2069');
}

/// Runs like the real clock, but can be put forward.
class HastyClock : public Clock {
public:
    void after(std::chrono::milliseconds delay, QObject& context, const std::function<void()>& call) override {
        auto* timer = new QTimer(&context);
        QObject::connect(timer, &QTimer::timeout, &context, [timer, call] {
            timer->stop();
            timer->deleteLater();
            call();
        });
        timer->start(delay);
        m_timers.removeAll(nullptr);
        m_timers.append(timer);
    }

    void putForward() {
        for (const QPointer<QTimer>& timer : std::as_const(m_timers)) {
            if (timer && timer->isActive())
                timer->start(0);
        }
    }

private:
    QList<QPointer<QTimer>> m_timers;
};

HastyClock& hastyClock() {
    static HastyClock clock;
    return clock;
}

} // namespace

void WindowDriver::letTimePass() const {
    for (int round = 0; round < 3; ++round) {
        hastyClock().putForward();
        finishWork();
    }
}

WindowDriver::WindowDriver(const QString& tab, Motion motion, std::uint64_t seed) : m_seed(seed) {
    QGuiApplication::styleHints()->setMouseDoubleClickInterval(0);
    Clock::setSystem(hastyClock());
    launch();
    setAnimation(motion);
    if (!tab.isEmpty())
        clickTab(tab);
}

void WindowDriver::setAnimation(Motion motion) const {
    constexpr std::array actions{"normalAnimationAction", "fastAnimationAction", "noAnimationAction"};
    m_window->findChild<QAction*>(actions.at(static_cast<int>(motion)))->trigger();
}

void WindowDriver::hurry() {
    QGuiApplication::styleHints()->setMouseDoubleClickInterval(60'000);
}

void WindowDriver::finishWork() const {
    for (int round = 0; round < 4; ++round) { // one piece of work may start the next
        QThreadPool::globalInstance()->waitForDone();
        settle();
    }
}

void WindowDriver::hold(const QString& key, int repeats) const {
    const QKeyCombination keys = QKeySequence(key)[0];
    for (int press = 0; press <= repeats; ++press) {
        QTest::simulateEvent(m_window->windowHandle(), true, keys.key(), keys.keyboardModifiers(), {}, press > 0);
        settle();
    }
}

QString WindowDriver::record(const QString& game) const {
    return find<QWidget>(game + "Record").accessibleDescription();
}

void WindowDriver::more(const QString& actionName) const {
    click("moreButton");
    auto& menu = find<QMenu>("moreMenu");
    click(menu, menu.actionGeometry(&find<QAction>(actionName)).center());
    settle();
}

void WindowDriver::quit() {
    m_window->close();
    m_window.reset();
}

void WindowDriver::launch() {
    m_window.reset();
    m_window = std::make_unique<MainWindow>(
        Launch{path("data"), path("Documents/Madang"), {}, m_seed++, [] { return QStringList{"127.0.0.1"}; }});
    m_window->resize(1024, 700);
    m_window->show();
    settle();
}

void WindowDriver::restart() {
    quit();
    launch();
}

void WindowDriver::restartWithFilesOf(const QString& release) {
    quit();
    const QDir folder(TESTS_FOLDER "/releases/" + release);
    for (QDirIterator files(folder.path(), {"*.json"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = files.next();
        put(path("data/" + folder.relativeFilePath(file)), contentOf(file));
    }
    launch();
}

NoticeBar& WindowDriver::storageNotice(const QWidget& window) {
    return *window.findChild<QWidget*>("central")->findChild<NoticeBar*>("notice", Qt::FindDirectChildrenOnly);
}

/// There is no window manager offscreen to activate the dialog, or the window again after it.
void WindowDriver::settle() const {
    QCoreApplication::processEvents();
    // A roll is shown once it is on disk, which a person would not notice.
    if (const auto* game = qobject_cast<TurnModel*>(&page().model());
        game && !QTest::qWaitFor([game] { return !game->isHoldingBack(); }, 60'000))
        qFatal("A roll was never shown");
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QWidget* front = dialog() ? static_cast<QWidget*>(dialog()) : m_window.get();
    if (front->isVisible() && QApplication::activeWindow() != front) {
        front->activateWindow();
        if (!QTest::qWaitForWindowActive(front))
            qFatal("The window did not become active");
    }
    QCoreApplication::processEvents();
}

Page& WindowDriver::page() const {
    const auto* current = qobject_cast<PageTab*>(m_window->findChild<QTabWidget*>("tabs")->currentWidget());
    if (!QTest::qWaitFor([current] { return current->page() != nullptr; }, 60'000))
        qFatal("The page did not load");
    return *current->page();
}

QString WindowDriver::tab() const {
    return page().parent()->objectName();
}

void WindowDriver::press(const QString& keys) const {
    for (const QString& name : keys.split(' ')) {
        const QKeyCombination key = QKeySequence(name)[0];
        QWindow* front = (dialog() ? static_cast<QWidget*>(dialog()) : m_window.get())->windowHandle();
        QTest::keyClick(front, key.key(), key.keyboardModifiers());
        settle();
    }
}

void WindowDriver::click(QWidget& widget, QPoint at, Qt::MouseButton button) {
    if (!widget.isVisible())
        qFatal("'%s' is not visible", qPrintable(widget.objectName()));
    QTest::mouseClick(widget.window()->windowHandle(), button, {}, widget.mapTo(widget.window(), at));
}

void WindowDriver::click(const QString& widgetName) const {
    settle();
    auto& widget = find<QWidget>(widgetName);
    // Near the left edge, where a check box has its box.
    click(widget, {std::min(10, widget.width() / 2), widget.height() / 2});
    settle();
}

void WindowDriver::clickSpot(int spot, Qt::MouseButton button) const {
    settle();
    auto& board = frontBoard();
    click(board, board.spotGeometry(spot).center(), button);
    settle();
}

void WindowDriver::drag(int fromSpot, int toSpot) const {
    const auto& board = frontBoard();
    const auto at = [&](int spot) { return board.mapTo(board.window(), board.spotGeometry(spot).center()); };
    QWindow* front = board.window()->windowHandle();
    QTest::mousePress(front, Qt::LeftButton, {}, at(fromSpot));
    QTest::mouseMove(front, at(toSpot));
    QTest::mouseRelease(front, Qt::LeftButton, {}, at(toSpot));
    settle();
}

BoardWidget& WindowDriver::frontBoard() const {
    return dialog() ? *dialog()->findChild<BoardWidget*>() : find<BoardWidget>();
}

void WindowDriver::clickTab(const QString& id) const {
    const auto* tabs = m_window->findChild<QTabWidget*>("tabs");
    click(*tabs->tabBar(), tabs->tabBar()->tabRect(tabs->indexOf(tabs->findChild<PageTab*>(id))).center());
    settle();
}

void WindowDriver::choose(const QString& comboName, int index) const {
    auto& box = find<QComboBox>(comboName);
    while (box.currentIndex() != index && index < box.count() && box.isEnabled())
        QTest::keyClick(&box, box.currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
    settle();
}

void WindowDriver::trigger(const QString& actionName) const {
    find<QAction>(actionName).trigger();
    settle();
}

void WindowDriver::paste(const QString& text) const {
    QApplication::clipboard()->setText(text);
    press("Ctrl+V");
}

void WindowDriver::drop(const QString& file) const {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
#if QT_VERSION < QT_VERSION_CHECK(6, 12, 0)
    const QPoint middle = m_window->rect().center();
#else
    const QPointF middle = m_window->rect().center();
#endif
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_window->windowHandle(), &enter);
    QApplication::sendEvent(m_window->windowHandle(), &release);
    settle();
}

QDialog* WindowDriver::dialog() {
    return qobject_cast<QDialog*>(QApplication::activeModalWidget());
}

void WindowDriver::answer(const QString& buttonText) const {
    settle();
    for (QAbstractButton* button : dialog() ? dialog()->findChildren<QAbstractButton*>() : QList<QAbstractButton*>()) {
        if (button->text().remove('&') == buttonText) {
            click(*button, button->rect().center());
            return settle();
        }
    }
    qFatal("No dialog offers '%s'", qPrintable(buttonText));
}

void WindowDriver::follow(const QString& buttonText) const {
    settle();
    for (const NoticeBar* bar : m_window->findChildren<NoticeBar*>()) {
        for (QAbstractButton* button : bar->findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->text() == buttonText) {
                click(*button, button->rect().center());
                return settle();
            }
        }
    }
    qFatal("No notice offers '%s'", qPrintable(buttonText));
}

void WindowDriver::pickFile(const QString& file) const {
    settle();
    if (!qobject_cast<QFileDialog*>(dialog()))
        qFatal("No file dialog is open");
    dialog()->findChild<QLineEdit*>("fileNameEdit")->setText(file);
    press("Return");
}

QString WindowDriver::text(const QString& labelName) const {
    return withoutIsolates(find<QLabel>(labelName).text());
}

QString WindowDriver::log() const {
    QCoreApplication::sendPostedEvents();
    const auto& shown = page().findChild<QWidget*>("log") ? find<QWidget>("log") : find<BoardWidget>();
    return withoutIsolates(shown.inherits("QPlainTextEdit") ? shown.property("plainText").toString()
                                                            : shown.accessibleDescription());
}

QString WindowDriver::banner() const {
    const auto& shown = find<Banner>();
    return shown.isVisible() ? withoutIsolates(allTexts(shown).join('\n')) : QString();
}

QString WindowDriver::notices() const {
    QString all;
    for (const NoticeBar* bar : m_window->findChildren<NoticeBar*>())
        all += bar->isVisible() ? bar->text() : QString();
    return all;
}

QStringList WindowDriver::allTexts(const QWidget& root) {
    QStringList texts{root.windowTitle()};
    for (const QObject* object : root.findChildren<QObject*>()) {
        for (const char* property :
             {"text", "title", "toolTip", "accessibleName", "accessibleDescription", "placeholderText", "plainText"})
            texts << object->property(property).toString();
        if (const auto* bar = qobject_cast<const QTabBar*>(object)) {
            for (int index = 0; index < bar->count(); ++index)
                texts << bar->tabText(index);
        } else if (const auto* board = qobject_cast<const BoardWidget*>(object)) {
            for (int spot = 0; spot < board->spotCount(); ++spot)
                texts << board->spotName(spot);
        } else if (const auto* box = qobject_cast<const QComboBox*>(object)) {
            for (int index = 0; index < box->count(); ++index)
                texts << box->itemText(index);
        } else if (const auto* view = qobject_cast<const QAbstractItemView*>(object); view && view->model()) {
            for (int row = 0; row < view->model()->rowCount(); ++row)
                texts << view->model()->index(row, 0).data().toString();
        }
    }
    texts.removeAll(QString());
    return texts;
}

} // namespace madang::test
