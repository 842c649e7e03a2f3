#include "app/window/window_guests.h"

#include "app/settings.h"
#include "app/window/game_tabs.h"
#include "app/window/window_notices.h"

#include <QAction>

namespace madang {

WindowGuests::WindowGuests(const Inviting::Needs& needs, QAction& inviteAction, const GameTabs& tabs,
                           Settings& settings, WindowNotices& notices)
    : m_room(needs.room), m_tabs(tabs), m_settings(settings), m_inviting(Inviting::create(needs)) {
    inviteAction.setVisible(m_inviting != nullptr);
    connect(&tabs, &GameTabs::inviteRequested, this, [this, &notices] {
        if (m_inviting)
            return m_inviting->showDialog();
        notices.enqueue({Tone::Info, [] { return tr("This build of Madang cannot invite phones."); }});
    });
    if (!m_inviting)
        return;
    connect(&inviteAction, &QAction::triggered, m_inviting.get(), &Inviting::showDialog);
    connect(m_inviting.get(), &Inviting::noticed, &notices, &WindowNotices::enqueue);
    connect(m_inviting.get(), &Inviting::asking, &notices.guestBar(), &NoticeBar::keep);
    connect(m_inviting.get(), &Inviting::started, this, [this] {
        m_tabs.current().load([](Page& page) {
            if (page.session())
                page.seatGuests();
            else
                page.say(
                    {Tone::Info, [] {
                         return tr(
                             "Phones can join Bingo, Bluff Dice, Flying Chess and bridge. Open one of those first.");
                     }});
        });
    });
    connect(&m_room, &Room::changed, this, &WindowGuests::rememberTab);
    connect(&m_room, &Room::opened, this, &WindowGuests::returnToTab);
}

void WindowGuests::rememberTab() {
    for (const PageTab* tab : m_tabs.all()) {
        if (m_room.session() && tab->page() && tab->page()->session() == m_room.session())
            m_settings.set(&Preferences::guestsTab, tab->entry().id);
    }
}

/// After a restart, the guests' game may be on a tab that has not been built.
void WindowGuests::returnToTab() {
    if (m_room.guests().isEmpty() || m_room.session())
        return;
    for (PageTab* tab : m_tabs.all()) {
        if (tab->entry().id != m_settings->guestsTab)
            continue;
        tab->load([](Page& page) {
            if (page.session())
                page.session()->askOver();
        });
    }
}

} // namespace madang
