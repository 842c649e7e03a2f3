#include "games/bingo/view/bingo_page.h"

#include "games/bingo/view/bingo_board.h"
#include "games/bingo/view/bingo_colours.h"
#include "games/bingo/view/bingo_dialogs.h"
#include "games/bingo/view/bingo_words.h"
#include "ui_bingo_panel.h"

namespace madang::bingo {
namespace {

constexpr int callMs = 380;

} // namespace

BingoPage::BingoPage(Chance chance, const Records& records, Cast& players, QWidget* parent)
    : TablePage(players, parent), m_ui(std::make_unique<Ui::BingoPanel>()), m_game(Chance(chance.bits())),
      m_chance(chance), m_records(records), m_board(new BingoBoard(this)) {
    m_ui->setupUi(controls());
    stage().setLighting(colours::lighting);
    setUpActions();

    connect(&m_game, &BingoGame::expertReady, this, &BingoPage::makeHeldCall);
    connect(&records, &Records::changed, this, &BingoPage::refresh);
    connect(m_ui->levelBox, &QComboBox::activated, this, [this](int index) { setLevel(allLevels.at(index)); });
    connect(m_board, &BingoBoard::numberChosen, this, &BingoPage::call);
    setUp(m_game, m_board, m_ui->log);
}

BingoPage::~BingoPage() = default;

void BingoPage::setUpActions() {
    offer(m_ui->newAction, m_ui->newButton, [this] { m_game.newGame(); });
    offer(m_ui->rematchAction, nullptr, [this] { m_game.rematch(); });
    offer(m_ui->arrangeAction, nullptr,
          [this] { askForCard(this, m_chance.bits(), [this](const Card& card) { m_game.newGameWith(card); }); });
    offer(m_ui->optionsAction, nullptr, [this] { askForTable(); });
    offer(m_ui->hintAction, nullptr, [this] {
        playback().finish();
        m_game.askForHint();
        refresh();
    });
    offer(m_ui->reviewAction, m_ui->doneButton, [this] { toggleReview(); });
    connect(m_ui->backButton, &QPushButton::clicked, this, [this] { m_review->goTo(m_review->index() - 1); });
    connect(m_ui->forwardButton, &QPushButton::clicked, this, [this] { m_review->goTo(m_review->index() + 1); });
    setIcons({undoIcon(),
              hintIcon(m_ui->hintAction),
              {"optionsButton", Icon::Options, [] { return tr("Options"); }, m_ui->optionsAction}},
             {redoAction(), nullptr, m_ui->rematchAction, m_ui->arrangeAction, m_ui->reviewAction});
    addToMenu(Menu::Game, {m_ui->newAction, m_ui->rematchAction, m_ui->arrangeAction, m_ui->optionsAction, nullptr,
                           m_ui->hintAction, m_ui->reviewAction});
}

void BingoPage::askForTable() {
    askForOptions(this, cast(), m_game.players(), m_game.options(), [this](const Options& chosen) {
        m_game.setOptions(chosen);
        m_game.newGame();
    });
}

void BingoPage::setLevel(PlayedBy level) {
    m_heldCall.reset();
    Options chosen = m_game.options();
    chosen.level = level;
    m_game.setOptions(chosen);
    refresh();
}

void BingoPage::call(int number) {
    const auto isCalled = [&] { return m_game.view(viewer()).position.called.contains(number); };
    // Someone who calls ahead of the computer is not made to wait for it.
    if (!isCalled())
        skipComputers();
    if (isCalled())
        m_refused = number;
    else if (m_game.isComputersTurn())
        m_heldCall = number;
    else
        m_game.act({personsSeat, shownQuestion(), {number}});
    refresh();
}

void BingoPage::makeHeldCall() {
    const std::optional<int> held = m_heldCall;
    m_heldCall.reset();
    if (held)
        call(*held);
    refresh();
}

void BingoPage::toggleReview() {
    if (m_review)
        return jumpToModel();
    m_review = std::make_unique<Review>(m_game);
    connect(m_review.get(), &Review::changed, this, &BingoPage::showReview);
    showReview();
}

void BingoPage::showReview() {
    const Event& made = m_review->callAt(m_review->index());
    m_board->showScene({made.after, made});
    logEvent(m_review->callCount() - 1);
    refresh();
}

void BingoPage::keyPressEvent(QKeyEvent* event) {
    if (m_review && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right))
        m_review->goTo(m_review->index() + (event->key() == Qt::Key_Right ? 1 : -1));
    else if (m_review && event->key() == Qt::Key_Escape)
        toggleReview();
    else
        TablePage::keyPressEvent(event);
}

QStringList BingoPage::linesOf(int index) const {
    const QString line = describe(seated(), m_game.eventAt(index, viewer()));
    if (!m_review)
        return {line};
    const std::optional<Slip> slip = m_review->slipAt(index);
    return {QString::number(index + 1) + ". " + line + (slip ? "\n    ✗ " + describe(*slip) : QString())};
}

void BingoPage::playEvent(int index) {
    m_refused.reset();
    const Event made = m_game.eventAt(index, viewer());
    playback().add({.motionMs = callMs,
                    .begin = [this, index] { logEvent(index); },
                    .frame =
                        [this, made](double time) {
                            m_board->showScene({made.after, made, time});
                        },
                    .sound = Sound::Stamp});
    if (made.after.linesOf(personsSeat) > made.before.linesOf(personsSeat) && !made.after.isOver())
        playback().add({.sound = Sound::Line});
}

void BingoPage::showView() {
    m_refused = m_heldCall = std::nullopt;
    m_review.reset();
    const int calls = m_game.moveCount();
    m_board->showScene(
        {m_game.view(viewer()), calls > 0 ? std::optional(m_game.eventAt(calls - 1, viewer())) : std::nullopt});
}

void BingoPage::retranslate() {
    TablePage::retranslate();
    m_ui->retranslateUi(controls());
    m_board->setAccessibleName(tr("Bingo cards"));
}

void BingoPage::updateControls() {
    TablePage::updateControls();
    const View& shown = m_board->scene().view;
    const QString goal = tr("The first to make %n line(s) wins.", nullptr, shown.terms.target);
    if (m_review)
        setHeading({goal, tr("Review"), tr("Call %1 of %2").arg(m_review->index() + 1).arg(m_review->callCount())});
    else if (isOver())
        setHeading({goal, tr("Game over"), describeLines(shown)});
    else if (shown.position.turn == computersSeat)
        setHeading({goal, seated().turnOf(computersSeat), tr("A call marks both cards.")});
    else
        setHeading({goal, seated().turnOf(personsSeat), tr("Pick a number to call.")});

    const PlayedBy level = m_game.options().level;
    m_ui->levelBox->setCurrentIndex(rowOf(level));
    m_ui->levelNote->setText(explain(level));
    if (playback().isIdle()) { // the score knows of a result before it is shown
        const Score score = m_records.scoreOf(gameId, playedByNames[level]);
        m_ui->scoreLabel->setText(tr("Won %1 · drawn %2 · lost %3").arg(score.won).arg(score.drawn).arg(score.lost));
    }
    m_ui->playBox->setVisible(!m_review);
    m_ui->reviewBox->setVisible(m_review != nullptr);
    m_ui->hintAction->setEnabled(m_game.actors().contains(personsSeat));
    m_ui->reviewAction->setEnabled(isOver() && m_game.moveCount() > 0);
    m_ui->reviewAction->setChecked(m_review != nullptr);
    m_board->setReviewing(m_review != nullptr);
    m_board->setSeated(seated());
    updateNote();
}

std::optional<Notice> BingoPage::advice() const {
    if (m_refused)
        return Notice{Tone::Bad, [number = *m_refused] { return tr("Already called: %1. Pick another.").arg(number); }};
    if (const std::optional<Advice> hint = m_game.hint())
        return Notice{Tone::Info, [hint] { return describe(*hint); }};
    return m_game.isHinting() ? std::optional(Notice{Tone::Info, [] { return tr("Thinking…"); }}) : std::nullopt;
}

void BingoPage::updateNote() {
    const std::optional<Advice> hint = m_game.hint();
    const std::optional<Slip> slip = m_review ? m_review->slipAt(m_review->index()) : std::nullopt;
    m_board->suggest(hint ? std::optional(hint->number) : slip ? std::optional(slip->better) : std::nullopt);
    if (m_review && m_review->isReady())
        m_ui->note->setStatus(slip ? Tone::Bad : Tone::Good, slip ? describe(*slip) : tr("No mistake here."));
    else
        m_ui->note->setStatus(Tone::Info, tr("Thinking…"));
    m_ui->note->setVisible(m_review != nullptr);
}

std::optional<TablePage::Ending> BingoPage::ending() const {
    if (m_review)
        return std::nullopt;
    const View end = m_game.view(Viewer::room());
    const bool won = end.winners.contains(personsSeat);
    const bool lost = end.winners.contains(computersSeat);
    return Ending{.scores = {won, lost},
                  .detail = describeLines(end),
                  .title = describeWinners(seated(), end),
                  .tone = won && lost ? Tone::Info
                          : won       ? Tone::Good
                                      : Tone::Bad,
                  .other = {tr("Review"), m_ui->reviewAction}};
}

} // namespace madang::bingo
