#include "games/bingo/view/bingo_page.h"

#include "games/bingo/view/bingo_board.h"
#include "games/bingo/view/bingo_dialogs.h"
#include "games/bingo/view/bingo_words.h"
#include "ui_bingo_panel.h"

namespace madang::bingo {
namespace {

constexpr int callMs = 380;

} // namespace

BingoPage::BingoPage(Chance chance, ScoreAgainst scoreAgainst, QWidget* parent)
    : GamePage(parent), m_ui(std::make_unique<Ui::BingoPanel>()), m_game(Chance(chance.bits())), m_chance(chance),
      m_scoreAgainst(std::move(scoreAgainst)), m_board(new BingoBoard(this)) {
    m_ui->setupUi(controls());
    setUpActions();

    connect(&m_game, &BingoGame::expertReady, this, &BingoPage::carryOn);
    connect(m_ui->levelBox, &QComboBox::activated, this, [this](int index) {
        Options chosen = m_game.options();
        chosen.level = static_cast<Level>(index);
        m_game.setOptions(chosen);
        refresh();
    });
    connect(m_board, &BingoBoard::numberChosen, this, &BingoPage::call);
    connect(&m_game, &BingoGame::called, this, &BingoPage::animate);
    setUp(m_game, m_board);
}

BingoPage::~BingoPage() = default;

void BingoPage::setUpActions() {
    offer(m_ui->newAction, m_ui->newButton, [this] { m_game.newGame(); });
    offer(m_ui->rematchAction, m_ui->rematchButton, [this] { m_game.rematch(); });
    offer(m_ui->arrangeAction, m_ui->arrangeButton,
          [this] { askForCard(this, m_chance.bits(), [this](const Card& card) { m_game.newGameWith(card); }); });
    offer(m_ui->optionsAction, m_ui->optionsButton, [this] {
        askForOptions(this, m_game.options(), [this](const Options& chosen) {
            m_game.setOptions(chosen);
            m_game.newGame();
        });
    });
    offer(m_ui->hintAction, m_ui->hintButton, [this] {
        playback().finish();
        m_hinting = true;
        m_game.noteHint();
        refresh();
    });
    offer(m_ui->reviewAction, m_ui->doneButton, [this] {
        if (!m_ui->reviewAction->isChecked())
            showModel();
        carryOn();
    });
    connect(m_ui->backButton, &QPushButton::clicked, this, [this] { showReview(m_reviewed - 1); });
    connect(m_ui->forwardButton, &QPushButton::clicked, this, [this] { showReview(m_reviewed + 1); });
    bind(m_ui->undoButton, undoAction());
    bind(m_ui->redoButton, redoAction());
    addToMenu(Menu::Game, {m_ui->newAction, m_ui->rematchAction, m_ui->arrangeAction, m_ui->optionsAction, nullptr,
                           m_ui->hintAction, m_ui->reviewAction});
}

/// Goes on with whatever was waiting for the Expert's tables.
void BingoPage::carryOn() {
    if (m_heldCall)
        call(*std::exchange(m_heldCall, std::nullopt));
    if (m_ui->reviewAction->isChecked() && !m_slips) {
        m_slips = m_game.review();
        showReview(0);
    }
    refresh();
}

void BingoPage::showReview(int index) {
    if (!m_slips || m_slips->isEmpty())
        return;
    m_reviewed = std::clamp(index, 0, static_cast<int>(m_slips->size()) - 1);
    const Call made = m_game.callAt(m_reviewed);
    m_board->showScene({m_game.setup(), made.after, made});

    QList<Phrase> log;
    for (int each = 0; each < m_slips->size(); ++each) {
        log.append([setup = m_game.setup(), then = m_game.callAt(each), slip = m_slips->at(each), each] {
            const QString line = QString::number(each + 1) + ". " + describe(setup, then);
            return slip ? line + "\n    ✗ " + describe(*slip) : line;
        });
    }
    m_ui->log->setEntries(log);
    refresh();
}

void BingoPage::keyPressEvent(QKeyEvent* event) {
    if (m_slips && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right))
        showReview(m_reviewed + (event->key() == Qt::Key_Right ? 1 : -1));
    else if (m_slips && event->key() == Qt::Key_Escape)
        m_ui->reviewAction->trigger();
    else
        GamePage::keyPressEvent(event);
}

void BingoPage::call(int number) {
    // Someone who calls ahead of the computer's beat is not made to wait for it.
    if (!m_game.position().called.contains(number)) {
        skipComputers();
        if (m_game.isTurnOf(Side::Computer))
            m_heldCall = number;
    }
    if (m_game.position().called.contains(number))
        m_refused = number;
    m_game.call(number);
    refresh();
}

void BingoPage::animate(const Call& made) {
    m_refused.reset();
    m_hinting = false;
    const Setup setup = m_game.setup();
    playback().add({.motionMs = callMs,
                    .begin = [this, setup, made] { m_ui->log->add([setup, made] { return describe(setup, made); }); },
                    .frame =
                        [this, setup, made](double time) {
                            m_board->showScene({setup, made.after, made, time});
                        },
                    .end =
                        [this, setup, made] {
                            if (outcomeOf(setup, made.after.called) == Outcome::PlayerWon)
                                celebrate();
                        }});
}

void BingoPage::retranslate() {
    m_ui->retranslateUi(controls());
    m_board->setAccessibleName(tr("Bingo cards"));
}

void BingoPage::showModel() {
    m_refused = m_heldCall = std::nullopt;
    m_hinting = false;
    m_slips.reset();
    m_ui->reviewAction->setChecked(false);
    QList<Phrase> log;
    std::optional<Call> last;
    for (int index = 0; index < m_game.game().moveCount(); ++index) {
        last = m_game.callAt(index);
        log.append([setup = m_game.setup(), made = *last] { return describe(setup, made); });
    }
    m_ui->log->setEntries(log);
    m_board->showScene({m_game.setup(), m_game.position(), last});
}

void BingoPage::updateControls() {
    const BingoBoard::Scene& shown = m_board->scene();
    const std::optional<Banner::Content> end = ending();
    const QString goal = tr("The first to make %n line(s) wins.", nullptr, shown.setup.target);
    const bool reviewing = m_ui->reviewAction->isChecked();
    if (reviewing)
        setHeading(tr("Review"), tr("Call %1 of %2").arg(m_reviewed + 1).arg(m_game.game().moveCount()));
    else if (end)
        setHeading(tr("Game over"), goal);
    else if (shown.position.turn == Side::Computer)
        setHeading(tr("Computer's call"), goal);
    else
        setHeading(tr("Your call"), m_refused ? tr("Already called: %1. Pick another.").arg(*m_refused) : goal);

    const Level level = m_game.options().level;
    m_ui->levelBox->setCurrentIndex(static_cast<int>(level));
    m_ui->levelNote->setText(explain(level));
    if (playback().isIdle()) { // the score knows of a result before it is shown
        const Score score = m_scoreAgainst(levelNames[level]);
        m_ui->scoreLabel->setText(tr("Won %1 · drawn %2 · lost %3").arg(score.won).arg(score.drawn).arg(score.lost));
    }
    m_ui->playBox->setVisible(!reviewing);
    m_ui->reviewBox->setVisible(reviewing);
    m_ui->hintAction->setEnabled(m_game.isTurnOf(Side::Player));
    m_ui->reviewAction->setEnabled(reviewing || (end && m_game.game().moveCount() > 0));
    m_board->setReviewing(reviewing);
    m_board->setComputerTitle(tr("Computer · %1").arg(nameOf(level)));
    updateNote();
    banner().setContent(reviewing ? std::nullopt : end);
}

void BingoPage::updateNote() {
    const std::optional<Advice> advice = m_hinting ? m_game.hint() : std::nullopt;
    const std::optional<Slip> slip = m_slips ? m_slips->value(m_reviewed) : std::nullopt;
    m_board->suggest(advice ? std::optional(advice->number) : slip ? std::optional(slip->better) : std::nullopt);
    if (advice)
        m_ui->note->setStatus(Tone::Info, describe(*advice));
    else if (m_slips)
        m_ui->note->setStatus(slip ? Tone::Bad : Tone::Good, slip ? describe(*slip) : tr("That gave nothing away."));
    else
        m_ui->note->setStatus(Tone::Info, m_hinting || m_ui->reviewAction->isChecked() ? tr("Thinking…") : QString());
    m_ui->note->setVisible(!m_ui->note->text().isEmpty());
}

std::optional<Banner::Content> BingoPage::ending() const {
    const BingoBoard::Scene& shown = m_board->scene();
    const Outcome outcome = outcomeOf(shown.setup, shown.position.called);
    if (outcome == Outcome::Playing || !playback().isIdle())
        return std::nullopt;
    const Tone tone = outcome == Outcome::PlayerWon ? Tone::Good : outcome == Outcome::Draw ? Tone::Info : Tone::Bad;
    return {{tone,
             describe(outcome),
             describeLines(shown.setup, shown.position.called),
             {tr("Play again"), m_ui->newAction},
             {tr("Review"), m_ui->reviewAction}}};
}

} // namespace madang::bingo
