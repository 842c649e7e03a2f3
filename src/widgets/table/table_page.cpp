#include "widgets/table/table_page.h"

#include <QAction>
#include <QWindow>
#include <ranges>

namespace madang {

TablePage::TablePage(Cast& players, QWidget* parent)
    : TurnPage(parent), m_cast(players), m_newAction(new QAction(this)), m_againAction(new QAction(this)),
      m_skipAction(new QAction(this)), m_standings(new Standings(this)) {
    m_newAction->setShortcut(Qt::CTRL | Qt::Key_N);
    m_againAction->setShortcut(Qt::CTRL | Qt::Key_R);
    m_skipAction->setShortcut(Qt::Key_End);
    offer(m_newAction, nullptr, [this] { askForTable(); });
    offer(m_againAction, nullptr, [this] { playAgain(); });
    offer(m_skipAction, nullptr, [this] { skipComputers(); });
    banner().addDetails(m_standings);
    connect(&m_cast, &Cast::changed, this, &TablePage::jumpToModel);
}

TablePage::~TablePage() {
    if (m_room && m_room->table() == this)
        m_room->setTable(nullptr);
}

SeatedPlayers TablePage::seated() const {
    SeatedPlayers all(turns().players(), m_cast.charactersOf(turns().players()));
    for (int seat = 0; seat < all.size(); ++seat) {
        if (guestAt(seat) && guestAt(seat)->isAway)
            all.markAway(seat);
    }
    return all;
}

GamePage::IconEntry TablePage::skipIcon() const {
    return {"skipButton", Icon::Skip, [] { return tr("Skip"); }, m_skipAction};
}

std::optional<int> TablePage::personToAct() const {
    for (const int seat : playback().isIdle() ? turns().actors() : QList<int>()) {
        if (isAtScreen(seat))
            return seat;
    }
    return std::nullopt;
}

void TablePage::takeScreen() {
    if (!personToAct() || pressIsStale())
        return;
    m_handOver.giveTo(*personToAct());
    focusBoard();
    refresh();
}

void TablePage::setLooking(bool looking) {
    m_handOver.setLooking(looking && !pressIsStale());
    refresh();
}

void TablePage::retranslate() {
    m_newAction->setText(tr("&New game…"));
    m_againAction->setText(tr("Play &again"));
    m_skipAction->setText(tr("&Skip to my turn"));
}

void TablePage::updateControls() {
    TurnPage::updateControls();
    if (m_prompt.question != shownQuestion() || !playback().isIdle())
        m_handOver.reset();
    // Someone who is alone at the screen need not be handed it.
    if (personToAct() &&
        std::ranges::count_if(std::views::iota(0, seated().size()), [this](int seat) { return isAtScreen(seat); }) == 1)
        m_handOver.giveTo(*personToAct());
    if (const Prompt now{shownQuestion(), playback().isIdle(), m_handOver.hasHolder()}; now != m_prompt) {
        m_prompt = now;
        m_presses.noteNewPrompt();
    }
    m_skipAction->setEnabled(!playback().isIdle() || turns().isComputersTurn() || turns().isHoldingBack());
    if (auto* skip = findChild<QAbstractButton*>("skipButton"))
        skip->setVisible(peopleAmong(turns().players()) < turns().players().size());
    updateEnding();
}

Tone TablePage::toneOf(const Ending& end) const {
    return end.tone.value_or(personWon(turns().players(), end.scores) ? Tone::Good : Tone::Info);
}

void TablePage::afterEvent(int index) {
    if (index + 1 < turns().moveCount() || !turns().actors().isEmpty())
        return;
    playback().add({.begin = [this] {
        const std::optional<Ending> end = ending();
        if (!end)
            return;
        const Tone tone = toneOf(*end);
        if (tone == Tone::Good)
            celebrate();
        playback().add({.sound = tone == Tone::Good ? Sound::Win : tone == Tone::Bad ? Sound::Loss : Sound::Draw});
    }});
}

void TablePage::updateEnding() {
    const std::optional<Ending> end = isOver() ? ending() : std::nullopt;
    m_standings->setVisible(end && end->fullScore);
    m_verdict.reset();
    if (!end) {
        m_standings->clear();
        return banner().setContent({});
    }
    if (end->fullScore)
        m_standings->setResult(seated(), end->scores, *end->fullScore, end->chart);
    const QList<int> places = placesOf(end->scores);
    const QString title =
        places.count(1) > 1 ? tr("Tied for first place") : seated().victoryOf(static_cast<int>(places.indexOf(1)));
    m_verdict = end->title.value_or(title);
    banner().setContent({{toneOf(*end), *m_verdict, end->detail,
                          end->main.value_or(Banner::Choice{tr("Play again"), m_againAction}), end->other}});
}

void TablePage::showEvent(QShowEvent*) {
    if (QWindow* shownIn = window()->windowHandle())
        shownIn->installEventFilter(&m_presses);
    followRoom();
}

void TablePage::hideEvent(QHideEvent*) {
    m_handOver.reset(); // anyone may be at the screen by the time the tab is shown again
    refresh();
}

} // namespace madang
