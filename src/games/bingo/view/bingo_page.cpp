#include "games/bingo/view/bingo_page.h"

#include "games/bingo/view/bingo_board.h"
#include "games/bingo/view/bingo_colours.h"
#include "games/bingo/view/dialogs/bingo_dialogs.h"
#include "games/bingo/view/look_watcher.h"
#include "games/bingo/words/bingo_phones.h"
#include "games/bingo/words/bingo_words.h"
#include "games/bingo/words/coach_words.h"
#include "ui_bingo_panel.h"
#include "widgets/page/messages/announce.h"

namespace madang::bingo {
namespace {

constexpr int callMs = 400;
constexpr int shoutMs = 700;

} // namespace

BingoPage::BingoPage(BingoGame& game, const Chance& chance, PageHost& host, QAction* classAction, QWidget* parent)
    : TablePage(parent), m_ui(std::make_unique<Ui::BingoPanel>()), m_game(game), m_table(game, host.cast()),
      m_chance(chance), m_records(host.records()), m_board(new BingoBoard(this)) {
    m_ui->setupUi(panel().controls());
    m_look = new LookWatcher(*m_board, *m_ui->lookButton, this);
    stage().setLighting(colours::lighting);
    setUpActions(classAction);

    connect(&game, &TurnModel::computerReady, this, &BingoPage::makeHeldCall);
    connect(&game, &Model::switched, m_ui->reviewBox, &ReviewBox::end);
    connect(&game, &Model::rewound, m_ui->reviewBox, &ReviewBox::end);
    connect(&m_records, &Records::changed, this, &BingoPage::refresh);
    connect(m_ui->opponentBox, &OpponentBox::levelChosen, this, &BingoPage::setLevel);
    connect(m_ui->reviewBox, &ReviewBox::changed, this, &BingoPage::showReview);
    connect(m_ui->reviewBox, &ReviewBox::done, this, &BingoPage::toggleReview);
    connect(m_look, &LookWatcher::lookingChanged, this, &BingoPage::look);
    connect(m_board, &BingoBoard::entryChosen, this, &BingoPage::call);
    connect(m_board, &BingoBoard::entryTyped, this, &BingoPage::callTyped);
    connect(m_board, &BingoBoard::excursionChosen, m_ui->reviewBox, &ReviewBox::follow);
    connect(
        m_ui->reviewBox, &ReviewBox::retryRequested, this,
        [this] { m_game.tryAgainFrom(m_ui->reviewBox->review()->index()); }, Qt::QueuedConnection);
    welcomeGuests(m_table, host.room(), game);
    setUp(game, m_table, m_board, nullptr);
}

BingoPage::~BingoPage() {
    m_look->setEnabled(false); // the board loses the focus as it goes
}

void BingoPage::setUpActions(QAction* classAction) {
    bind(m_ui->newButton, newAction());
    newAction()->setShortcuts({newAction()->shortcut(), Qt::CTRL | Qt::SHIFT | Qt::Key_N});
    againAction()->setShortcut({}); // its key is the rematch's
    offer(m_ui->rematchAction, nullptr, [this] { m_game.rematch(); });
    offer(m_ui->arrangeAction, nullptr, [this] { arrange(); });
    offer(m_ui->hintAction, nullptr, [this] {
        playback().finish();
        m_refusal.reset();
        withExpert([this] { m_game.askForHint(); });
    });
    offer(m_ui->reviewAction, nullptr, [this] { toggleReview(); });
    bind(m_ui->classButton, classAction);

    setIcons({undoIcon(), hintIcon(m_ui->hintAction)}, {history().redo(), skipAction(), nullptr, againAction(),
                                                        m_ui->rematchAction, m_ui->arrangeAction, m_ui->reviewAction});
    addToMenu(Menu::Game, {newAction(), againAction(), m_ui->rematchAction, m_ui->arrangeAction, nullptr,
                           m_ui->hintAction, skipAction(), m_ui->reviewAction, nullptr, classAction});
}

void BingoPage::askForTable() {
    askForOptions(this, m_table, m_game.options(), m_game.keptList(),
                  [this](const Options& chosen) { m_game.startWith(chosen); });
}

void BingoPage::arrange() {
    const Options& options = m_game.options();
    const std::optional<Card> last = m_game.arrangedCard();
    askForCard(this, last ? CardDraft(*last, options.pool.size()) : CardDraft(options.grid, options.pool.size()),
               options.pool, m_chance.bits(), [this](const Card& card) { m_game.newGameWith(card); });
}

void BingoPage::withExpert(const std::function<void()>& act) {
    if (m_game.view(Viewer::room()).hasExactExpert())
        act();
    else
        say({Tone::Info, explainMissingExpert});
    refresh();
}

void BingoPage::setLevel(PlayedBy level) {
    m_heldCall.reset();
    if (level == PlayedBy::Expert)
        return withExpert([this] { m_game.setLevel(PlayedBy::Expert); });
    m_game.setLevel(level);
    refresh();
}

bool BingoPage::canLook() const {
    const BingoBoard::Scene& scene = m_board->scene();
    const bool isTheirs = m_table.holder() == scene.largeSeat || m_table.personToAct() == scene.largeSeat;
    return sharesScreen(m_game.players()) && scene.view.terms.hidden && !scene.view.isOver() &&
           !m_ui->reviewBox->review() && isTheirs;
}

/// Holding to look is what takes the screen here. The next call covers the card again.
void BingoPage::look(bool looking) {
    if (looking)
        playback().finish();
    if (!canLook() || !playback().isIdle())
        return;
    if (looking)
        m_table.takeScreen();
    m_table.setLooking(looking);
    showView();
}

void BingoPage::refuse(const Phrase& why) {
    m_refusal = Notice{Tone::Bad, why};
    playSound(Sound::Bump);
    refresh();
}

void BingoPage::call(int number) {
    const int seat = m_board->scene().largeSeat;
    const auto isCalled = [&] { return m_game.view(m_table.viewer()).position.called.contains(number); };
    // With several people, a press must not call for the next of them.
    if (sharesScreen(m_game.players()) && (m_table.personToAct() != seat || pressIsStale()))
        return playback().finish();
    // Someone who calls ahead of the computer is not made to wait for it.
    if (!isCalled() && m_game.players()[seat].isPerson())
        skipComputers();
    if (isCalled())
        return refuse([text = m_board->scene().view.pool.textOf(number)] {
            return tr("Already called: %1. Pick another.").arg(text);
        });
    if (m_table.isComputersTurn())
        m_heldCall = number;
    else
        m_game.act({seat, m_table.showing().question(), {number}});
    refresh();
}

/// The card may be covered, and what is typed counts all the same.
void BingoPage::callTyped(const QString& typed) {
    const int seat = m_board->scene().largeSeat;
    if (m_table.seating().occupantOf(seat) != Seating::Occupant::Screen)
        return;
    const View own = m_game.view(Viewer::at(seat));
    QList<int> numbers = own.cards[seat]->numbers();
    std::ranges::stable_sort(numbers, {}, [&](int number) { return own.position.called.contains(number); });
    if (const std::optional<int> number = own.pool.find(typed, numbers))
        call(*number);
    else
        refuse([typed] { return tr("“%1” is not on this card.").arg(typed); });
}

void BingoPage::makeHeldCall() {
    const std::optional<int> held = std::exchange(m_heldCall, std::nullopt);
    if (held)
        call(*held);
    refresh();
}

/// One person's card is always the large one. Among several it is that of the next to call.
int BingoPage::largeSeatFor(int caller) const {
    const bool hasGuests = std::ranges::any_of(m_game.players(), &Player::isGuest);
    return m_table.seating().seatsWith(Seating::Occupant::Screen, caller).value(0, hasGuests ? caller : 0);
}

void BingoPage::showCall(int index, const Event& made, double time) {
    m_board->showScene({m_table.seated(), made.after, largeSeatFor(made.caller()), m_game.firstCalls(index + 1),
                        made.after.isOver() ? QList<int>() : made.seatsWithNewLines(), time});
}

void BingoPage::playEvent(int index) {
    m_refusal.reset();
    const Event made = m_game.eventAt(index, m_table.viewer());
    playback().add({.motionMs = callMs,
                    .begin =
                        [this, index] {
                            logEvent(index);
                            m_table.showing().settle();
                        },
                    .frame = [this, index, made](double time) { showCall(index, made, time); },
                    .sound = Sound::Stamp});
    if (made.after.isOver())
        return;
    if (!made.seatsWithNewLines().isEmpty())
        playback().add({.pauseMs = shoutMs, .sound = Sound::Line});
    playback().add({.begin = [this, next = made.after.position.turn] {
        BingoBoard::Scene scene = m_board->scene();
        scene.largeSeat = largeSeatFor(next);
        scene.shouting.clear();
        m_board->showScene(scene);
    }});
}

void BingoPage::showView() {
    m_refusal.reset();
    m_heldCall.reset();
    if (m_ui->reviewBox->review())
        return showReview();
    const View view = m_game.view(m_table.viewer());
    m_board->showScene(
        {m_table.seated(), view, largeSeatFor(view.position.turn), m_game.firstCalls(m_game.moveCount())});
    // There is no log to read, so a screen reader finds the calls here, the latest first.
    QStringList calls;
    for (int index = m_game.moveCount() - 1; index >= 0; --index)
        calls << linesOf(index);
    m_board->setAccessibleDescription(calls.join('\n'));
}

QStringList BingoPage::linesOf(int index) const {
    return {describe(m_table.seated(), m_game.eventAt(index, m_table.viewer()))};
}

void BingoPage::toggleReview() {
    if (!m_ui->reviewBox->review())
        return withExpert([this] { m_ui->reviewBox->begin(m_game); });
    m_ui->reviewBox->end();
    jumpToModel();
}

void BingoPage::showReview() {
    const Review& review = *m_ui->reviewBox->review();
    m_ui->reviewBox->describeFor(m_table.seated());
    m_board->showScene({m_table.seated(), review.view(), largeSeatFor(0), review.callsShown()});
    if (review.isReady() && !review.excursion())
        announce(*this, headlineOf(review) + ' ' + commentOn(review, m_table.seated()));
    refresh();
}

void BingoPage::keyPressEvent(QKeyEvent* event) {
    const QPoint step = arrowOf(*event);
    if (m_ui->reviewBox->review() && !step.isNull())
        m_ui->reviewBox->step(step);
    else if (m_ui->reviewBox->review() && event->key() == Qt::Key_Escape)
        toggleReview();
    else
        TablePage::keyPressEvent(event);
}

void BingoPage::retranslate() {
    TablePage::retranslate();
    m_ui->retranslateUi(panel().controls());
    m_board->setAccessibleName(tr("Bingo cards"));
    if (m_ui->reviewBox->review())
        showReview();
}

void BingoPage::updateControls() {
    TablePage::updateControls();
    const bool isReviewing = m_ui->reviewBox->review() != nullptr;
    for (QWidget* control : QWidgetList{m_ui->filler, m_ui->newButton, m_ui->classButton})
        control->setVisible(!isReviewing);
    m_board->showReview(m_ui->reviewBox->review());
    m_look->setEnabled(canLook());
    m_look->showLooking(m_table.viewer().sitsAt(m_board->scene().largeSeat));
    if (const std::optional<Hint> hint = playback().isIdle() ? m_game.hint() : std::nullopt)
        m_board->pointOut(hint->why);
    else if (!isReviewing)
        m_board->pointOut({});
    updateHeading();
    updateOpponent();

    const QList<int> actors = m_game.actors();
    m_ui->arrangeAction->setEnabled(peopleAmong(m_game.options().players) > 0);
    m_ui->hintAction->setEnabled(!actors.isEmpty() && !canLook() &&
                                 m_table.seating().occupantOf(actors.first()) == Seating::Occupant::Screen);
    m_ui->reviewAction->setEnabled(m_table.isOver() && m_game.moveCount() > 0);
    m_ui->reviewAction->setChecked(isReviewing);
}

void BingoPage::updateHeading() {
    const View& shown = m_board->scene().view;
    const QString goal = tr("The first to make %n line(s) wins.", nullptr, shown.terms.target);
    if (const Review* review = m_ui->reviewBox->review())
        return panel().setHeading({tr("Review · call %1 of %2").arg(review->index() + 1).arg(review->callCount()),
                                   review->isReady() ? headlineOf(*review) : tr("Review")});
    if (m_table.isOver())
        return panel().setHeading({goal, tr("Game over"), QString()});
    const bool isAtScreen = m_table.seating().occupantOf(shown.position.turn) == Seating::Occupant::Screen;
    panel().setHeading({goal, m_board->scene().seated.turnOf(shown.position.turn),
                        !isAtScreen ? tr("A call marks every card.")
                        : canLook() ? tr("Look at your card, or hold Space, and then call.")
                                    : askForCall(shown.pool)});
}

void BingoPage::updateOpponent() {
    const std::optional<int> computer = onlyComputerAmong(m_game.players());
    m_ui->opponentBox->setVisible(computer && !m_ui->reviewBox->review());
    if (!computer)
        return;
    const PlayedBy level = m_game.players()[*computer].playedBy;
    m_ui->opponentBox->showLevel(level, m_game.players().size() == 2);
    if (playback().isIdle()) // the score knows of a result before it is shown
        m_ui->opponentBox->showScore(m_records.scoreOf(gameId, playedByNames[level]));
}

std::optional<Notice> BingoPage::gameAdvice() const {
    if (m_refusal)
        return m_refusal;
    if (const std::optional<Hint> hint = m_game.hint())
        return Notice{Tone::Info, [hint, seated = m_table.seated(), view = m_game.view(m_table.viewer())] {
                          return describe(*hint, seated, view);
                      }};
    return m_game.isHinting() ? std::optional(Notice{Tone::Info, [] { return tr("Thinking…"); }}) : std::nullopt;
}

std::optional<TableEnding> BingoPage::ending() const {
    if (m_ui->reviewBox->review())
        return std::nullopt;
    const View end = m_game.view(Viewer::room());
    TableEnding result{.scores = end.scores(),
                       .detail = describeLines(m_table.seated(), end),
                       .title = verdictOn(m_table.seated(), end)};
    if (end.winners.size() == end.players.size())
        result.tone = Tone::Info;
    else if (!personWon(end.players, result.scores) && peopleAmong(end.players) > 0)
        result.tone = Tone::Bad;
    if (end.hasExactExpert())
        result.other = {tr("Review"), m_ui->reviewAction};
    return result;
}

} // namespace madang::bingo
