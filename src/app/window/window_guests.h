#pragma once

#include "app/inviting.h"

class QAction;

namespace madang {

class GameTabs;
class Settings;
class WindowNotices;

/// Joins the guests to the window: it offers Invite, seats them at a tab's game, and remembers which tab that is.
class WindowGuests : public QObject {
    Q_OBJECT

public:
    WindowGuests(const Inviting::Needs& needs, QAction& inviteAction, const GameTabs& tabs, Settings& settings,
                 WindowNotices& notices);

    /// The link for phones, or why there is none. Inviting must be built in.
    Result<QString, Phrase> inviteAt(const QString& address) { return m_inviting->inviteAt(address); }

    /// From now on, no change in the room builds a page.
    void shutDown() { m_room.disconnect(this); }

private:
    void rememberTab();
    void returnToTab();

    Room& m_room;
    const GameTabs& m_tabs;
    Settings& m_settings;
    std::unique_ptr<Inviting> m_inviting;
};

} // namespace madang
