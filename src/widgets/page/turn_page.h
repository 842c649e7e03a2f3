#pragma once

#include "core/turns/turn_model.h"
#include "widgets/page/game_page.h"
#include "widgets/page/messages/event_list.h"

namespace madang {

/// The page of a turn-based game. It queues each event, keeps the log, and tells the model when it has caught up,
/// which it never has behind a dialog, nor while its tab is hidden unless guests are following.
class TurnPage : public GamePage {
    Q_OBJECT

protected:
    using GamePage::GamePage;

    /// The last step of a page's constructor.
    void setUp(TurnModel& game, QWidget* stage, EventList* log);

    /// Queues the beats that show an event. They call logEvent() as its lines come true.
    virtual void playEvent(int index) = 0;

    /// The only place where a game words an event, whether it is being played or was played long ago.
    virtual QStringList linesOf(int index) const = 0;

    /// Shows the model's present view, with nothing in motion.
    virtual void showView() = 0;

    /// Called when the beats of an event have been queued.
    virtual void afterEvent(int /*index*/) {}

    void logEvent(int index, int lines = EventList::allLines);
    /// How many events have begun to play, and as much of the last as has come true.
    int eventsShown() const { return m_eventsShown; }
    QStringList lastLines() const;
    /// Called whenever more of the game has been shown.
    virtual void noteProgress() {}
    /// Whether people follow it from elsewhere, so that it goes on while its tab is hidden.
    virtual bool hasGuests() const { return false; }

    /// The question that is on screen. While an event plays, it is one that has closed.
    Question shownQuestion() const { return m_question; }
    const TurnModel& turns() const { return *m_game; }

    /// Finishes what is playing, and has the computers move at once until a person must.
    void skipComputers();

    /// An override calls this first.
    void updateControls() override;
    void showModel() final;
    bool event(QEvent* event) override;

private:
    void queueEvent(int index);
    void reportAudience();

    TurnModel* m_game = nullptr;
    EventList* m_log = nullptr;
    Question m_question = {};
    int m_eventsShown = 0;
    int m_linesShown = EventList::allLines;
    bool m_behindDialog = false;
};

} // namespace madang
