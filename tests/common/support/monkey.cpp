#include "support/monkey.h"
#include "support/taps.h"

#include "support/tour.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QEventLoop>
#include <QScopedValueRollback>
#include <QTest>
#include <QThread>
#include <QTimer>

namespace madang::test {
namespace {

constexpr std::array keys{"Up",
                          "Down",
                          "Left",
                          "Right",
                          "Up",
                          "Down",
                          "Left",
                          "Right",
                          "Space",
                          "Space",
                          "Return",
                          "Return",
                          "Return",
                          "End",
                          "End",
                          "1",
                          "2",
                          "3",
                          "4",
                          "5",
                          "0",
                          "Esc",
                          "Tab",
                          "Backspace",
                          "Del",
                          "PgDown",
                          "PgUp",
                          "F1",
                          "F2",
                          "F3",
                          "F4",
                          "F5",
                          "Ctrl+Z",
                          "Ctrl+Y",
                          "Ctrl+N",
                          "Ctrl+Shift+N",
                          "Ctrl+R",
                          "Ctrl+C",
                          "Ctrl+V",
                          "Ctrl+E",
                          "Ctrl+D",
                          "Ctrl+G",
                          "Ctrl+T",
                          "Ctrl+Del",
                          "Ctrl+I",
                          "Ctrl+S",
                          "Ctrl+L",
                          "Ctrl+P",
                          "F6",
                          "Shift+F5",
                          "H",
                          "C",
                          "Ctrl+Shift+I",
                          "Ctrl+Shift+T"};

constexpr int eventsPerRoute = 150;

class Monkey {
public:
    Monkey(MainWindow& window, std::uint64_t seed) : m_window(window), m_chance(seed) {
        const QList<Tour> tours = allTours();
        for (int tab = 0; tab < tours.size(); ++tab) {
            m_pastes += tours[tab].pastes;
            for (const QString& route : tours[tab].routes)
                m_routes.append(keysOfTab(tab).toString() + ' ' + route);
        }
    }

    void act() {
        QWidget* front =
            QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeModalWidget();
        if (front && (front->inherits("QFileDialog") || front->inherits("QPrintDialog") ||
                      (m_route.isEmpty() && m_chance.below(8) == 0))) {
            front->close();
            return;
        }
        if (!front) {
            m_window.show(); // it may have chosen Quit
            front = &m_window;
        }
        if (!QApplication::activePopupWidget() && QApplication::activeWindow() != front)
            front->activateWindow();

        if (m_route.isEmpty() && front == &m_window && !m_routes.isEmpty() && m_chance.below(eventsPerRoute) == 0)
            m_route = m_chance.pick(m_routes).split(' ');
        const int roll = m_chance.below(100);
        if (!m_route.isEmpty())
            press(*front, qPrintable(m_route.takeFirst()));
        else if (roll < 55)
            press(*front, m_chance.pick(keys));
        else if (roll < 88)
            useMouse(*front, roll >= 81);
        else if (roll < 94)
            beAGuest();
        else if (roll < 97)
            press(*front, qPrintable(keysOfTab(m_chance.below(static_cast<int>(allPages().size()))).toString()));
        else
            disturb();
    }

private:
    static void press(QWidget& front, const char* name) {
        const QKeyCombination key = QKeySequence(name)[0];
        QTest::keyClick(front.windowHandle(), key.key(), key.keyboardModifiers());
    }

    void useMouse(QWidget& front, bool drags) {
        const QSize area = front.windowHandle()->size(); // which can lag behind the widget's
        const auto anywhere = [&] { return QPoint(m_chance.below(area.width()), m_chance.below(area.height())); };
        const QPoint from = anywhere();
        const QPoint to = drags ? anywhere() : from;
        const Qt::MouseButton button = m_chance.below(10) == 0 ? Qt::RightButton : Qt::LeftButton;
        const QPointer<QWindow> window = front.windowHandle();
        QTest::mousePress(window, button, {}, from);
        if (window && QRect({}, window->size()).contains(to) && drags)
            QTest::mouseMove(window, to);
        // The press may have closed that window, and the button must still come up.
        const bool stays = window && QRect({}, window->size()).contains(to);
        QTest::mouseRelease(stays ? window.get() : m_window.windowHandle(), button, {}, stays ? to : QPoint(1, 1));
    }

    /// With no socket: the room is all that the window knows of guests.
    void beAGuest() {
        Room& room = m_window.room();
        const int roll = m_chance.below(20);
        if (!room.isOpen())
            room.open({});
        if (room.guests().isEmpty() || (roll < 2 && room.guests().size() < 5)) {
            ++m_guestsSoFar;
            return room.add({static_cast<GuestId>(m_guestsSoFar), QString("<b>%1 손님").arg(m_guestsSoFar)});
        }
        const Guest guest = m_chance.pick(room.guests());
        if (roll == 2)
            return room.remove(guest.id);
        room.setAway(guest.id, roll == 3 || roll == 4);
        for (const Guest& each : QList(room.guests())) {
            const PhoneDisplay display = room.displayFor(each, m_chance.pick(allLanguages));
            if (const QList<Tap> taps = tapsOn(display); !each.isAway && !taps.isEmpty())
                room.tap(each.id, display.question, m_chance.pick(taps));
        }
    }

    void disturb() {
        constexpr std::array settings{"lightThemeAction", "darkThemeAction", "systemThemeAction",
                                      "normalAnimationAction", "noAnimationAction"};
        switch (m_chance.below(4)) {
        case 0: return m_window.resize(m_chance.between(800, 1200), m_chance.between(560, 800));
        case 1: return m_window.findChild<QAction*>(m_chance.pick(settings))->trigger();
        case 2: return emit m_window.findChild<QComboBox*>("languageChooser")->activated(m_chance.below(3));
        default: return QApplication::clipboard()->setText(m_chance.pick(m_pastes));
        }
    }

    MainWindow& m_window;
    Chance m_chance;
    QStringList m_pastes{"nothing that a tab takes"};
    int m_guestsSoFar = 0;
    QStringList m_routes;
    QStringList m_route; ///< the keys that are left of the one being followed
};

} // namespace

void letMonkeyPlay(MainWindow& window, std::uint64_t seed, int events, int pauseMs,
                   const std::function<void()>& inspect) {
    QApplication::setQuitOnLastWindowClosed(false);
    Monkey monkey(window, seed);
    QEventLoop loop;
    int levelOfStep = -1;
    // The next step is set going before this one acts, because a menu may run an event loop of its own.
    const std::function<void()> step = [&] {
        // Sending an event also processes the waiting ones, and that must not start a step in the middle of another.
        const int level = QThread::currentThread()->loopLevel();
        if (level == levelOfStep)
            return QTimer::singleShot(1, &loop, step);
        const QScopedValueRollback acting(levelOfStep, level);
        QWidget* popup = QApplication::activePopupWidget();
        if (events <= 0 && !popup)
            return loop.quit();
        QTimer::singleShot(std::max(1, pauseMs), &loop, step);
        if (events % 10 == 0)
            inspect();
        if (events-- > 0)
            monkey.act();
        else
            popup->close();
    };
    QTimer::singleShot(0, &loop, step);
    loop.exec();
}

} // namespace madang::test
