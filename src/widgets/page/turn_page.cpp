#include "widgets/page/turn_page.h"

#include "widgets/style/motion.h"

#include "widgets/page/messages/announce.h"
#include <QApplication>

namespace madang {
namespace {

constexpr int thinkingMs = 600;

} // namespace

void TurnPage::setUp(TurnModel& game, QWidget* stage, EventList* log) {
    m_game = &game;
    m_log = log;
    log->setSource([this](int index) { return linesOf(index); });
    connect(&game, &TurnModel::played, this, &TurnPage::queueEvent);
    GamePage::setUp(game, stage);
}

void TurnPage::queueEvent(int index) {
    playback().addTogether(m_game->isSkipping() ? Playback::Pace::AtOnce : Playback::Pace::Usual, [this, index] {
        playEvent(index);
        afterEvent(index);
    });
    refresh();
}

void TurnPage::logEvent(int index, int lines) {
    m_eventsShown = index + 1;
    m_linesShown = lines;
    m_log->showEvents(m_eventsShown, lines);
    announce(*this, lastLines().join(' '));
    noteProgress();
}

QStringList TurnPage::lastLines() const {
    return m_eventsShown > 0 ? linesOf(m_eventsShown - 1).mid(0, m_linesShown) : QStringList();
}

void TurnPage::showModel() {
    logEvent(m_game->moveCount() - 1);
    showView();
}

void TurnPage::skipComputers() {
    playback().finish();
    m_game->skip();
}

void TurnPage::updateControls() {
    if (playback().isIdle())
        m_question = m_game->question();
    noteProgress();
    reportAudience();
}

void TurnPage::reportAudience() {
    const bool caughtUp = (isVisible() ? !m_behindDialog : hasGuests()) && playback().isIdle();
    m_game->setThinkingTime(std::chrono::milliseconds(readingTime(thinkingMs)));
    m_game->setAudience(caughtUp ? TurnModel::Audience::CaughtUp : TurnModel::Audience::Behind);
}

bool TurnPage::event(QEvent* event) {
    const bool handled = GamePage::event(event);
    switch (event->type()) {
    case QEvent::WindowBlocked: m_behindDialog = true; break;
    case QEvent::WindowUnblocked: m_behindDialog = false; break;
    // A hidden page hears nothing of dialogs.
    case QEvent::Show: m_behindDialog = QApplication::activeModalWidget() != nullptr; break;
    case QEvent::Hide: break;
    default: return handled;
    }
    reportAudience();
    return handled;
}

} // namespace madang
