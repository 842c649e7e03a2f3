#include "games/bingo/view/bingo_page.h"

#include "games/bingo/view/bingo_board.h"
#include "games/bingo/view/bingo_colours.h"
#include "games/bingo/view/bingo_words.h"
#include "games/bingo/view/classroom/class_screen.h"
#include "games/bingo/view/dialogs/bingo_dialogs.h"
#include "ui_bingo_panel.h"

namespace madang::bingo {
namespace {

constexpr int callMs = 400;
constexpr int shoutMs = 700;

} // namespace

BingoPage::BingoPage(Chance chance, const Records& records, Cast& players, Room& guests, QWidget* parent)
    : TablePage(players, parent), m_ui(std::make_unique<Ui::BingoPanel>()), m_game(Chance(chance.bits())),
      m_chance(chance), m_records(records), m_board(new BingoBoard(this)),
      m_class(new ClassScreen(m_game.classroom(), guests, Chance(m_chance.bits()), *this)) {
    m_ui->setupUi(controls());
    stage().setLighting(colours::lighting);
    setUpActions();

    connect(&m_game, &BingoGame::expertReady, this, &BingoPage::makeHeldCall);
    connect(&m_game.classroom(), &Classroom::changed, this, &BingoPage::refresh);
    connect(&records, &Records::changed, this, &BingoPage::refresh);
    connect(m_ui->levelBox, &QComboBox::activated, this, [this](int index) { setLevel(allLevels.at(index)); });
    connect(m_board, &BingoBoard::entryChosen, this, &BingoPage::call);
    connect(m_board, &BingoBoard::notOnCard, this,
            [this](const QString& typed) { refuse([typed] { return tr("“%1” is not on this card.").arg(typed); }); });
    setUp(m_game, m_board, m_ui->log);
    setUpGuests(guests);
}

BingoPage::~BingoPage() {
    delete m_class; // before the classroom that it shows
}

void BingoPage::setUpActions() {
    offer(m_ui->newAction, m_ui->newButton, [this] { playAgain(); });
    offer(m_ui->rematchAction, nullptr, [this] { m_game.rematch(); });
    offer(m_ui->arrangeAction, nullptr, [this] { arrange(); });
    offer(m_ui->optionsAction, nullptr, [this] { askForTable(); });
    offer(m_ui->hintAction, nullptr, [this] {
        playback().finish();
        m_refusal.reset();
        if (!needsExpert())
            m_game.askForHint();
        refresh();
    });
    offer(m_ui->reviewAction, m_ui->doneButton, [this] { toggleReview(); });
    offer(m_ui->classAction, m_ui->classButton, [this] {
        if (m_game.classroom().set())
            m_game.classroom().setInSession(!m_game.classroom().isInSession());
        else
            m_class->editSet();
    });
    offer(m_ui->saveAction, nullptr, [this] { m_class->files().save(); });
    offer(m_ui->saveAsAction, nullptr, [this] { m_class->files().saveAs(); });
    offer(m_ui->printAction, nullptr, [this] { m_class->askToPrint(); });
    connect(m_ui->backButton, &QPushButton::clicked, this, [this] { m_review->goTo(m_review->index() - 1); });
    connect(m_ui->forwardButton, &QPushButton::clicked, this, [this] { m_review->goTo(m_review->index() + 1); });
    connect(m_ui->reviewList, &QListWidget::currentRowChanged, this, [this](int row) { m_review->goTo(row); });

    setIcons({undoIcon(),
              hintIcon(m_ui->hintAction),
              {"optionsButton", Icon::Options, [] { return tr("Options"); }, m_ui->optionsAction}},
             {redoAction(), skipAction(), nullptr, m_ui->rematchAction, m_ui->arrangeAction, m_ui->reviewAction});
    addToMenu(Menu::FileSave, {nullptr, m_ui->saveAction, m_ui->saveAsAction, m_ui->printAction});
    addToMenu(Menu::Game, {m_ui->newAction, m_ui->rematchAction, m_ui->arrangeAction, m_ui->optionsAction, nullptr,
                           m_ui->hintAction, skipAction(), m_ui->reviewAction, nullptr, m_ui->classAction});
}

std::optional<GamePage::DocumentTitle> BingoPage::document() const {
    return m_game.classroom().isInSession()
               ? std::optional(DocumentTitle{m_class->files().name(), m_game.classroom().isUnsaved()})
               : std::nullopt;
}

void BingoPage::openFile(const FileContent& file) {
    m_class->files().open(file);
}

void BingoPage::leaveScreen() {
    m_game.classroom().setInSession(false);
}

void BingoPage::playAgain() {
    Options next = m_game.options();
    next.players = withGuests(next.players);
    if (next.players == m_game.options().players)
        m_game.newGame();
    else
        m_game.startWith(next);
}

void BingoPage::askForTable() {
    Options last = m_game.options();
    last.players = withGuests(last.players);
    askForOptions(this, cast(), room().guests(), last, [this](const Options& chosen) { m_game.startWith(chosen); });
}

void BingoPage::arrange() {
    const Options& options = m_game.options();
    const std::optional<Card> last = m_game.arrangedCard();
    askForCard(this, last ? CardDraft(*last, options.pool.size()) : CardDraft(options.grid, options.pool.size()),
               options.pool, m_chance.bits(), [this](const Card& card) { m_game.newGameWith(card); });
}

/// Says so, if the Expert is not exact at this table.
bool BingoPage::needsExpert() {
    const bool isMissing = !m_game.view(Viewer::room()).hasExactExpert();
    if (isMissing)
        say({Tone::Info, explainMissingExpert});
    return isMissing;
}

void BingoPage::setLevel(PlayedBy level) {
    m_heldCall.reset();
    if (level != PlayedBy::Expert || !needsExpert())
        m_game.setLevel(level);
    refresh();
}

void BingoPage::refuse(const Phrase& why) {
    m_refusal = Notice{Tone::Bad, why};
    playSound(Sound::Bump);
    refresh();
}

void BingoPage::call(int number) {
    const int seat = m_board->scene().largeSeat;
    const auto isCalled = [&] { return m_game.view(viewer()).position.called.contains(number); };
    // With several people, a press must not call for the next of them.
    if (screenIsShared() && (personToAct() != seat || pressIsStale()))
        return playback().finish();
    // Someone who calls ahead of the computer is not made to wait for it.
    if (!isCalled() && m_game.players()[seat].isPerson())
        skipComputers();
    if (isCalled())
        return refuse([text = m_board->scene().view.pool.textOf(number)] {
            return tr("Already called: %1. Pick another.").arg(text);
        });
    if (m_game.isComputersTurn())
        m_heldCall = number;
    else
        m_game.act({seat, shownQuestion(), {number}});
    refresh();
}

void BingoPage::makeHeldCall() {
    if (const std::optional<int> held = std::exchange(m_heldCall, std::nullopt))
        call(*held);
    refresh();
}

/// One person's card is always the large one. Among several it is that of the next to call.
int BingoPage::largeSeatFor(int caller) const {
    const Players& players = m_game.players();
    for (int later = 0; later < players.size(); ++later) {
        if (const int seat = (caller + later) % static_cast<int>(players.size()); isAtScreen(seat))
            return seat;
    }
    return hasGuests() ? caller : 0;
}

void BingoPage::showCall(int index, const Event& made, double time) {
    m_board->showScene({seated(), made.after, largeSeatFor(made.caller()), m_game.firstCalls(index + 1),
                        made.seatsWithNewLines(), time});
}

void BingoPage::playEvent(int index) {
    m_refusal.reset();
    const Event made = m_game.eventAt(index, viewer());
    playback().add({.motionMs = callMs,
                    .begin = [this, index] { logEvent(index); },
                    .frame = [this, index, made](double time) { showCall(index, made, time); },
                    .sound = Sound::Stamp});
    if (made.after.isOver())
        return;
    if (!made.seatsWithNewLines().isEmpty())
        playback().add({.pauseMs = shoutMs, .sound = Sound::Line});
    playback().add({.begin = [this, next = made.after.position.turn] {
        BingoBoard::Scene scene = m_board->scene();
        scene.largeSeat = largeSeatFor(next);
        m_board->showScene(scene);
    }});
}

void BingoPage::showView() {
    m_refusal.reset();
    m_heldCall.reset();
    m_review.reset();
    const View view = m_game.view(viewer());
    m_board->showScene({seated(), view, largeSeatFor(view.position.turn), m_game.firstCalls(m_game.moveCount())});
    const QSignalBlocker quiet(m_ui->reviewList);
    m_ui->reviewList->clear();
}

QStringList BingoPage::linesOf(int index) const {
    return {describe(seated(), m_game.eventAt(index, viewer()))};
}

void BingoPage::toggleReview() {
    if (m_review)
        return jumpToModel();
    if (needsExpert())
        return refresh();
    m_review = std::make_unique<Review>(m_game);
    connect(m_review.get(), &Review::changed, this, &BingoPage::showReview);
    showReview();
}

void BingoPage::showReview() {
    const QSignalBlocker quiet(m_ui->reviewList);
    for (int index = 0; index < m_review->callCount(); ++index) {
        if (index == m_ui->reviewList->count())
            m_ui->reviewList->addItem(QString());
        m_ui->reviewList->item(index)->setText(QString::number(index + 1) + (m_review->slipAt(index) ? ". ✗ " : ". ") +
                                               describe(seated(), m_review->callAt(index)));
    }
    m_ui->reviewList->setCurrentRow(m_review->index());

    const Event& made = m_review->callAt(m_review->index());
    showCall(m_review->index(), made, 1);
    if (const std::optional<Slip> slip = m_review->slipAt(m_review->index())) {
        const Gain gain = gainOf(made.before, 1 - made.caller(), made.number);
        m_board->pointAt(slip->better, gain);
        m_ui->note->setStatus(Tone::Bad, describe(seated(), *slip, gain, made.before.pool));
    } else {
        m_board->pointAt({}, {});
        m_ui->note->setStatus(m_review->isReady() ? Tone::Good : Tone::Info,
                              m_review->isReady() ? tr("No mistake here.") : tr("Thinking…"));
    }
    refresh();
}

void BingoPage::keyPressEvent(QKeyEvent* event) {
    const QPoint step = arrowOf(*event);
    if (m_review && !step.isNull())
        m_review->goTo(m_review->index() + step.x() + step.y());
    else if (m_review && event->key() == Qt::Key_Escape)
        toggleReview();
    else
        TablePage::keyPressEvent(event);
}

void BingoPage::retranslate() {
    TablePage::retranslate();
    m_ui->retranslateUi(controls());
    m_board->setAccessibleName(tr("Bingo cards"));
    if (m_review)
        showReview();
}

void BingoPage::updateControls() {
    showScreen(m_game.classroom().isInSession() ? m_class : nullptr);
    TablePage::updateControls();
    const View& shown = m_board->scene().view;
    const SeatedPlayers& players = m_board->scene().seated;
    const QString goal = tr("The first to make %n line(s) wins.", nullptr, shown.terms.target);
    const QString task = shown.pool.hasWords() ? tr("Pick a word to call.") : tr("Pick a number to call.");
    if (m_review)
        setHeading({goal, tr("Review"), tr("Call %1 of %2").arg(m_review->index() + 1).arg(m_review->callCount())});
    else if (isOver())
        setHeading({goal, tr("Game over"), tr("Play again, or change the options.")});
    else
        setHeading({goal, players.turnOf(shown.position.turn),
                    !isAtScreen(shown.position.turn) ? tr("A call marks every card.")
                    : canLook() ? tr("Hold Space or the right mouse button to look, and then call.")
                                : task});

    m_ui->reviewBox->setVisible(m_review != nullptr);
    for (QWidget* control : QWidgetList{m_ui->log, m_ui->newButton, m_ui->classButton})
        control->setVisible(!m_review);
    m_board->setReviewing(m_review != nullptr);
    m_ui->lookButton->setVisible(canLook());
    if (const std::optional<Advice> hint = playback().isIdle() ? m_game.hint() : std::nullopt)
        m_board->pointAt(hint->number, gainOf(shown, shown.position.turn, hint->number));
    else if (!m_review)
        m_board->pointAt({}, {});
    updateOpponent();
    updateActions();
}

void BingoPage::updateOpponent() {
    const std::optional<int> computer = onlyComputerAmong(m_game.players());
    m_ui->playBox->setVisible(computer && !m_review);
    m_ui->scoreLabel->setVisible(m_game.players().size() == 2);
    if (!computer)
        return;
    const PlayedBy level = m_game.players()[*computer].playedBy;
    m_ui->levelBox->setCurrentIndex(rowOf(level));
    m_ui->levelNote->setText(explain(level));
    if (playback().isIdle()) { // the score knows of a result before it is shown
        const Score score = m_records.scoreOf(gameId, playedByNames[level]);
        m_ui->scoreLabel->setText(tr("Won %1 · drawn %2 · lost %3").arg(score.won).arg(score.drawn).arg(score.lost));
    }
}

/// While the class has the screen, no key may change the table behind it.
void BingoPage::updateActions() {
    const bool atTable = !m_game.classroom().isInSession();
    for (QAction* action : {m_ui->newAction, m_ui->rematchAction, m_ui->optionsAction})
        action->setEnabled(atTable);
    for (QAction* action : {undoAction(), redoAction(), skipAction()})
        action->setEnabled(atTable && action->isEnabled());
    for (QAction* action : {m_ui->saveAction, m_ui->saveAsAction, m_ui->printAction})
        action->setVisible(!atTable);
    m_ui->classAction->setChecked(!atTable);
    m_ui->arrangeAction->setEnabled(atTable && peopleAmong(m_game.options().players) > 0);
    m_ui->hintAction->setEnabled(atTable && !m_game.actors().isEmpty() && isAtScreen(m_game.actors().first()) &&
                                 !canLook());
    m_ui->reviewAction->setEnabled(atTable && isOver() && m_game.moveCount() > 0);
    m_ui->reviewAction->setChecked(m_review != nullptr);
}

std::optional<Notice> BingoPage::advice() const {
    if (m_refusal)
        return m_refusal;
    if (const std::optional<Advice> hint = m_game.hint())
        return Notice{Tone::Info, [hint, view = m_game.view(viewer())] { return describe(*hint, view); }};
    return m_game.isHinting() ? std::optional(Notice{Tone::Info, [] { return tr("Thinking…"); }}) : std::nullopt;
}

std::optional<TablePage::Ending> BingoPage::ending() const {
    if (m_review)
        return std::nullopt;
    const View end = m_game.view(Viewer::room());
    Ending result{.scores = end.scores(), .detail = describeLines(seated(), end)};
    const bool personWins = personWon(end.players, result.scores);
    if (end.winners.size() == end.players.size()) {
        result.title = tr("A draw");
        result.tone = Tone::Info;
    } else if (!personWins && peopleAmong(end.players) > 0) {
        result.tone = Tone::Bad;
    } else if (end.winners.size() == 1 && isYou(end.players, end.winners.first())) {
        result.title = tr("Bingo! You win");
    }
    if (end.hasExactExpert())
        result.other = {tr("Review"), m_ui->reviewAction};
    return result;
}

} // namespace madang::bingo
