#include "widgets/page/turn_page.h"

#include "widgets/page/messages/announce.h"
#include "widgets/style/motion.h"

#include <QApplication>

namespace madang {
namespace {

constexpr int thinkingMs = 600;

} // namespace

void TurnPage::setUp(TurnModel& game, Showing& showing, QWidget* content, EventList* log) {
    m_game = &game;
    m_showing = &showing;
    m_log = log;
    if (log)
        log->setSource([this](int index) { return linesOf(index); });
    showing.setSight(Showing::Sight::Hidden);
    connect(&game, &TurnModel::played, this, &TurnPage::queueEvent);
    connect(&playback(), &Playback::busy, &showing, &Showing::fallBehind);
    connect(&playback(), &Playback::idle, this, &TurnPage::reportCaughtUp);
    GamePage::setUp(game, content);
}

void TurnPage::queueEvent(int index) {
    playback().addTogether(Playback::Pace::Usual, [this, index] { playEvent(index); });
    refresh();
}

void TurnPage::logEvent(int index, int lines) {
    if (m_log)
        m_log->showEvents(index + 1, lines);
    announce(*this, linesOf(index).mid(0, lines).join(' '));
    m_showing->reach(index);
}

void TurnPage::redraw() {
    showView();
    if (m_log)
        m_log->showEvents(m_game->moveCount(), EventList::allLines);
}

void TurnPage::showModel() {
    redraw();
    if (m_game->moveCount() > 0)
        announce(*this, linesOf(m_game->moveCount() - 1).join(' '));
    reportCaughtUp();
}

void TurnPage::reportCaughtUp() {
    m_showing->setPause(std::chrono::milliseconds(readingTime(thinkingMs)));
    m_showing->catchUp();
}

bool TurnPage::event(QEvent* event) {
    using enum Showing::Sight;
    const bool handled = GamePage::event(event);
    switch (event->type()) {
    case QEvent::WindowBlocked: m_showing->setSight(isVisible() ? BehindDialog : Hidden); break;
    case QEvent::WindowUnblocked: m_showing->setSight(isVisible() ? Clear : Hidden); break;
    // A hidden page hears nothing of dialogs.
    case QEvent::Show: m_showing->setSight(QApplication::activeModalWidget() ? BehindDialog : Clear); break;
    // Minimising the window sends one too, and stops nothing.
    case QEvent::Hide: m_showing->setSight(isVisible() ? m_showing->sight() : Hidden); break;
    default: break;
    }
    return handled;
}

} // namespace madang
