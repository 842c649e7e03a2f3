#include "widgets/table/table_page.h"

#include "widgets/table/guest_notices.h"

#include <QAction>
#include <QWindow>

namespace madang {

TablePage::TablePage(QWidget* parent)
    : TurnPage(parent), m_newAction(new QAction(this)), m_againAction(new QAction(this)),
      m_skipAction(new QAction(this)), m_ending(stage(), panel(), m_againAction) {
    m_newAction->setShortcut(Qt::CTRL | Qt::Key_N);
    m_againAction->setShortcut(Qt::CTRL | Qt::Key_R);
    m_skipAction->setShortcut(Qt::Key_End);
    offer(m_newAction, nullptr, [this] { askForTable(); });
    offer(m_againAction, nullptr, [this] { playAgain(); });
    offer(m_skipAction, nullptr, [this] { skipComputers(); });
}

void TablePage::setUp(TurnModel& game, TableSession& table, QWidget* content, EventList* log) {
    m_table = &table;
    TurnPage::setUp(game, table.showing(), content, log);
    connect(&table, &Session::changed, this, &TablePage::refresh);
    connect(&table, &TableSession::seatsChanged, this, [this] { playback().add({.begin = [this] { redraw(); }}); });
}

IconEntry TablePage::skipIcon() const {
    return {"skipButton", Icon::Skip, [] { return tr("Skip"); }, m_skipAction};
}

void TablePage::skipComputers() {
    playback().finish();
    m_table->pacer().skip();
}

void TablePage::seatGuests() {
    const bool canGoOn =
        !m_table->isOver() && m_table->room()->hasGuestsAt(*m_table) && !m_table->seating().tableWithLatecomers();
    if (canGoOn || m_table->game().isUntouched())
        m_table->askOver();
    else
        askForTable();
}

std::optional<Notice> TablePage::advice() const {
    const std::optional<Notice> aboutGuests = noticeOfGuests(*m_table, *m_newAction);
    return aboutGuests ? aboutGuests : gameAdvice();
}

void TablePage::retranslate() {
    m_newAction->setText(tr("&New game…"));
    m_againAction->setText(tr("Play &again"));
    m_skipAction->setText(tr("&Skip to my turn"));
}

void TablePage::updateControls() {
    const Showing& showing = m_table->showing();
    if (const Prompt now{showing.question(), showing.isCaughtUp(), m_table->holder()}; now != m_prompt) {
        m_prompt = now;
        m_presses.noteNewPrompt();
    }
    m_skipAction->setEnabled(!showing.isCaughtUp() || m_table->isComputersTurn() || m_table->game().isHoldingBack());
    panel().icons().setShown(m_skipAction, !m_table->seating().seatsWith(Seating::Occupant::Computer).isEmpty());
    m_ending.show(m_table->isOver() ? ending() : std::nullopt, m_table->seated());
}

void TablePage::queueEvent(int index) {
    const TurnModel& game = m_table->game();
    playback().addTogether(m_table->pacer().isSkipping() ? Playback::Pace::AtOnce : Playback::Pace::Usual, [&] {
        playEvent(index);
        if (index + 1 == game.moveCount() && game.actors().isEmpty())
            playback().add({.begin = [this] { playEnding(); }});
    });
    refresh();
}

void TablePage::playEnding() {
    if (const std::optional<TableEnding> end = ending()) {
        m_ending.celebrate(*end, m_table->game().players());
        playback().add({.sound = EndingView::soundOf(*end, m_table->game().players())});
    }
}

void TablePage::showEvent(QShowEvent*) {
    if (QWindow* shownIn = window()->windowHandle())
        shownIn->installEventFilter(&m_presses);
}

} // namespace madang
