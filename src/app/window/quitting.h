#pragma once

#include <QObject>

class QCloseEvent;
class QWidget;

namespace madang {

class GameTabs;
class NoticeBar;

/// Decides when the window may close: it waits for saving and printing, and asks before any work is lost.
class Quitting : public QObject {
    Q_OBJECT

public:
    Quitting(QWidget& window, GameTabs& tabs, NoticeBar& notice);

    /// Saves every page, and ignores the event if the window must stay for now.
    void answer(QCloseEvent& event);

private:
    bool isWorking() const;
    void waitForWork();
    void quitIfDone();
    void quitAnyway();

    QWidget& m_window;
    GameTabs& m_tabs;
    NoticeBar& m_notice;
    bool m_confirmed = false;
    bool m_quitsWhenDone = false;
};

} // namespace madang
