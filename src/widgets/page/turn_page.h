#pragma once

#include "core/table/showing.h"
#include "widgets/page/game_page.h"
#include "widgets/page/messages/event_list.h"

namespace madang {

/// The page of a turn-based game. It plays each event out, keeps the log, and tells a Showing how far it has come and
/// whether it is in sight.
class TurnPage : public GamePage {
    Q_OBJECT

protected:
    using GamePage::GamePage;

    /// The last step of a page's constructor. A page whose board tells the story needs no log.
    void setUp(TurnModel& game, Showing& showing, QWidget* content, EventList* log);

    /// Queues the beats that show an event. They call logEvent() as its lines come true.
    virtual void playEvent(int index) = 0;

    /// An event in words, whether it is being played or was played long ago.
    virtual QStringList linesOf(int index) const = 0;

    /// Shows the model's present view, with nothing in motion.
    virtual void showView() = 0;

    /// Called for each move that is announced.
    virtual void queueEvent(int index);

    void logEvent(int index, int lines = EventList::allLines);

    /// Draws the view and words the log again. Nothing may be playing.
    void redraw();

    void showModel() final;
    bool event(QEvent* event) override;

private:
    void reportCaughtUp();

    const TurnModel* m_game = nullptr;
    Showing* m_showing = nullptr;
    EventList* m_log = nullptr;
};

} // namespace madang
