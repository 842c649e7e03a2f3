#include "games/tilt/view/tilt_page.h"

#include "games/tilt/view/map_painting.h"
#include "games/tilt/view/numbers_dialog.h"
#include "games/tilt/view/random_dialog.h"
#include "games/tilt/view/tilt_board.h"
#include "games/tilt/view/tilt_words.h"
#include "ui_tilt_panel.h"
#include "widgets/page/dialogs.h"

#include <QClipboard>
#include <QFileInfo>

namespace madang::tilt {
namespace {

constexpr int nudgeMs = 140;

} // namespace

TiltPage::TiltPage(const QString& myMapsFolder, Records& records, const Chance& chance, QWidget* parent)
    : GamePage(parent), m_ui(std::make_unique<Ui::TiltPanel>()), m_records(records), m_chance(chance),
      m_advisor(m_game), m_shelf(myMapsFolder), m_board(new TiltBoard(this)) {
    m_ui->setupUi(controls());
    m_browser.emplace(m_shelf, records, *m_ui->packBox, *m_ui->levels);
    setUpActions();

    connect(m_board, &TiltBoard::tiltRequested, this, &TiltPage::tilt);
    connect(&m_game, &TiltGame::moved, this, &TiltPage::animate);
    connect(&m_game, &TiltGame::blocked, this, &TiltPage::nudge);
    connect(&m_import, &MapImport::failed, this, &TiltPage::complain);
    connect(&m_shelf, &Shelf::changed, this, &TiltPage::refresh);
    connect(&records, &Records::changed, this, &TiltPage::refresh);
    connect(&*m_browser, &LevelBrowser::chosen, this, &TiltPage::choose);
    connect(&m_advisor, &Advisor::learned, this, [this] {
        recordSolve();
        refresh();
    });
    setUp(m_game, m_board);
}

TiltPage::~TiltPage() = default;

void TiltPage::setUpActions() {
    const auto step = [this](int by) { choose(m_shelf.neighbourOf(m_game.puzzle(), by).value_or(m_game.puzzle())); };
    offer(m_ui->restartAction, m_ui->restartButton, [this] { m_game.restart(); });
    offer(m_ui->nextAction, nullptr, [step] { step(1); });
    offer(m_ui->previousAction, nullptr, [step] { step(-1); });
    offer(m_ui->randomAction, m_ui->randomButton, [this] { askForRandom(); });
    offer(m_ui->numbersAction, m_ui->numbersButton, [this] { enterNumbers(); });
    offer(m_ui->editAction, m_ui->editButton, [this] { emit editRequested({m_game.puzzle().level.map}); });
    offer(m_ui->backAction, m_ui->backButton, [this] {
        m_game.endTrial();
        emit backToEditorRequested();
    });
    offer(m_ui->hintAction, m_ui->hintButton, [this] {
        m_hinting = true;
        askForHelp();
    });
    offer(m_ui->solutionAction, m_ui->solutionButton, [this] { askForHelp(); });
    offer(m_ui->rescueAction, m_ui->rescueButton, [this] { m_game.rewindTo(m_advisor.lastWinnable().value_or(0)); });
    offer(m_ui->warnAction, nullptr, [this] {
        m_game.setWarns(m_ui->warnAction->isChecked());
        refresh();
    });
    offer(m_ui->copyAction, nullptr,
          [this] { QGuiApplication::clipboard()->setText(m_game.puzzle().level.map.shareCode()); });
    offer(m_ui->pasteAction, nullptr,
          [this] { m_import.fromClipboard([this](const QList<Level>& levels) { playBrought(levels, {}); }); });
    bind(m_ui->undoButton, undoAction());
    bind(m_ui->redoButton, redoAction());

    addToMenu(Menu::Edit, {nullptr, m_ui->copyAction, m_ui->pasteAction});
    addToMenu(Menu::Game, {m_ui->restartAction, m_ui->nextAction, m_ui->previousAction, m_ui->randomAction, nullptr,
                           m_ui->hintAction, m_ui->solutionAction, m_ui->rescueAction, m_ui->warnAction, nullptr,
                           m_ui->numbersAction, m_ui->editAction, m_ui->backAction});
}

void TiltPage::askForHelp() {
    playback().finish();
    if (m_game.position().outcome == Outcome::Playing)
        m_game.noteHint();
    refresh();
}

std::optional<Direction> TiltPage::bestTilt() const {
    const std::optional<Solution> here = m_advisor.fromHere();
    return here && here->length() && m_game.position().outcome == Outcome::Playing ? std::optional(here->moves.first())
                                                                                   : std::nullopt;
}

/// The solution is played as a computer's moves are: one after each beat, and only while the tab is shown.
bool TiltPage::isComputersTurn() {
    return m_ui->solutionAction->isChecked() && bestTilt();
}

void TiltPage::moveComputer() {
    if (isComputersTurn())
        m_game.tilt(*bestTilt());
}

std::optional<Solve> TiltPage::shownSolve() const {
    if (m_board->position().outcome != Outcome::Won)
        return std::nullopt;
    return Solve{m_shownMoves, m_advisor.fromStart().value_or(Solution()).length().value_or(0), m_game.game().hinted};
}

void TiltPage::recordSolve() {
    // A game that goes on from a stored position has lost the count of its earlier moves.
    const bool fromStart = m_game.game().positionBefore(0) == Rules::start(m_game.puzzle());
    if (const std::optional<Solve> solve = shownSolve(); solve && m_solveToRecord && fromStart) {
        m_solveToRecord = !m_advisor.fromStart();
        m_records.addSolve(m_game.puzzle().level.map.shareCode(), *solve);
    }
}

void TiltPage::tilt(Direction direction) {
    m_ui->solutionAction->setChecked(false);
    playback().finish();
    m_game.tilt(direction);
}

void TiltPage::animate(const Tilt& made) {
    const int number = m_game.game().moveCount();
    m_hinting = false;
    playback().add({.motionMs = durationOf(made),
                    .frame = [this, made](double time) { m_board->showTilt(made, time); },
                    .end =
                        [this, made, number] {
                            m_board->showPosition(made.after);
                            m_shownMoves = number;
                            m_ui->log->add([made, number] { return describe(made, number); });
                            m_solveToRecord = true;
                            recordSolve();
                            if (made.after.outcome == Outcome::Won)
                                celebrate();
                        }});
    refresh();
}

void TiltPage::nudge(Direction direction) {
    playback().add({.motionMs = nudgeMs,
                    .frame = [this, direction](double time) { m_board->showNudge(direction, time); },
                    .end = [this] { m_board->showPosition(m_board->position()); }});
}

void TiltPage::choose(const Puzzle& puzzle) {
    if (const std::optional<Flaw> flaw = flawOf(puzzle.level.map)) {
        const Phrase why = [puzzle, flaw] {
            return tr("“%1” cannot be played yet. %2").arg(shortened(nameOf(puzzle), 30), describe(*flaw));
        };
        notice().say({Tone::Bad,
                      why,
                      {{[] { return tr("Edit a copy"); }, [this, puzzle] { emit editRequested(puzzle.level); }}}});
        return;
    }
    notice().clear();
    m_game.play(puzzle);
    focusBoard();
}

void TiltPage::openFile(const QString& path) {
    m_import.fromFile(path, [this, path](const QList<Level>& levels) {
        emit fileUsed(path);
        playBrought(levels, path);
    });
}

void TiltPage::playBrought(const QList<Level>& levels, const QString& path) {
    if (levels.size() == 1 && path.isEmpty())
        return choose({levels.first()});
    m_shelf.setOpened(levels, path);
    m_browser->turnTo(Pack::File);
    m_game.setPackFile(path.isEmpty() ? path : QFileInfo(path).absoluteFilePath());
    const QList<Puzzle> pack = m_shelf.puzzles(Pack::File);
    const auto playable = std::ranges::find_if(pack, [](const Puzzle& puzzle) { return !flawOf(puzzle.level.map); });
    choose(playable == pack.end() ? pack.first() : *playable);
}

void TiltPage::tryOut(const Level& level) {
    m_game.beginTrial(level);
}

void TiltPage::enterNumbers() {
    auto* dialog = new NumbersDialog(m_game.puzzle().level.map, NumbersDialog::Drafts::Refused, this);
    openDialog(dialog, [this, dialog] { playBrought(dialog->levels(), {}); });
}

void TiltPage::askForRandom() {
    auto* dialog = new RandomDialog(m_lastRecipe, m_chance.bits(), this);
    openDialog(dialog, [this, dialog] {
        m_lastRecipe = dialog->recipe();
        choose({{dialog->map()}, Pack::Random});
    });
}

void TiltPage::showEvent(QShowEvent* event) {
    GamePage::showEvent(event);
    m_browser->rescan();
    if (!m_game.packFile().isEmpty())
        m_shelf.reopen(m_game.packFile());
}

void TiltPage::retranslate() {
    m_ui->retranslateUi(controls());
    m_board->setAccessibleName(tr("Tilt board"));
    m_browser->fill();
}

void TiltPage::showModel() {
    const TiltGame::Game& game = m_game.game();
    m_board->showPosition(game.position());
    m_shownMoves = game.moveCount();

    QList<Phrase> log;
    for (int index = 0; index < game.moveCount(); ++index)
        log.append([made = *tilted(game.positionBefore(index), game.move(index)), index] {
            return describe(made, index + 1);
        });
    m_ui->log->setEntries(log);

    m_hinting = m_solveToRecord = false;
    m_ui->solutionAction->setChecked(false);
    m_browser->follow(game.setup);
}

QString TiltPage::advice() const {
    const std::optional<Solution> here = m_advisor.fromHere();
    const bool asked = m_hinting || m_ui->solutionAction->isChecked();
    if (!playback().isIdle() || m_game.position().outcome != Outcome::Playing)
        return {};
    if (here && here->verdict == Solution::Verdict::Unsolvable && (asked || m_game.warns()))
        return m_game.game().moveCount() == 0 ? tr("This map cannot be won.")
                                              : tr("It can no longer be won from here.");
    if (asked && !bestTilt())
        return here ? tr("This map is too large to solve.") : tr("Looking for a solution…");
    return m_hinting ? tr("Hint: %1, with %n move(s) to go.", nullptr, *here->length()).arg(nameOf(*bestTilt()))
                     : QString();
}

void TiltPage::updateHelp() {
    const bool playing = m_board->position().outcome == Outcome::Playing;
    const bool offersWayBack = !advice().isEmpty() && m_advisor.lastWinnable();
    if (!playing)
        m_ui->solutionAction->setChecked(false);
    m_board->showHint(m_hinting ? bestTilt() : std::nullopt);
    m_ui->hintAction->setEnabled(playing && !offersWayBack);
    m_ui->hintButton->setVisible(!offersWayBack);
    m_ui->rescueAction->setEnabled(offersWayBack);
    m_ui->rescueButton->setVisible(offersWayBack);
    m_ui->solutionAction->setEnabled(playing && (!offersWayBack || m_ui->solutionAction->isChecked()));
    m_ui->solutionButton->setText(m_ui->solutionAction->isChecked() ? tr("Stop") : tr("Show solution"));
    m_ui->warnAction->setChecked(m_game.warns());

    const std::optional<Solution> start = m_advisor.fromStart();
    const std::optional<Solve> best = m_records.bestSolve(m_game.puzzle().level.map.shareCode());
    m_ui->shortestFigure->setText(!start ? "…" : start->length() ? QString::number(*start->length()) : "–");
    m_ui->bestFigure->setText(best ? QString::number(best->moves) : "–");
    m_ui->bestCaption->setText(best && best->hinted ? tr("With hints") : tr("Your best"));
}

void TiltPage::updateControls() {
    const bool trial = m_game.isTrial();
    setHeading(shortened(nameOf(m_game.puzzle()), 24),
               advice().isEmpty() ? tr("Drop every red. Keep every green.") : advice());
    m_ui->movesFigure->setNum(m_shownMoves);
    updateHelp();
    m_ui->restartAction->setEnabled(m_game.canRestart());
    m_ui->nextAction->setEnabled(m_shelf.neighbourOf(m_game.puzzle(), 1).has_value());
    m_ui->previousAction->setEnabled(m_shelf.neighbourOf(m_game.puzzle(), -1).has_value());
    m_ui->backAction->setEnabled(trial);
    m_ui->backButton->setVisible(trial);
    m_ui->editAction->setEnabled(!trial);
    m_ui->numbersButton->setVisible(!trial);
    m_ui->editButton->setVisible(!trial);
    banner().setContent(ending());
}

std::optional<Banner::Content> TiltPage::ending() const {
    const Outcome outcome = m_board->position().outcome;
    if (outcome == Outcome::Playing)
        return std::nullopt;
    if (outcome != Outcome::Won)
        return {{Tone::Bad,
                 tr("Game over"),
                 describeLoss(outcome),
                 {tr("Undo"), undoAction()},
                 {tr("Restart"), m_ui->restartAction}}};

    const Solve solve = *shownSolve();
    const QString stars = QString(solve.stars(), u'★').leftJustified(3, u'☆');
    Banner::Content won{Tone::Good,
                        tr("Solved!") + "  " + stars,
                        solve.hinted ? tr("Every red is in, after %n move(s) and with hints.", nullptr, m_shownMoves)
                                     : tr("Every red is in, after %n move(s).", nullptr, m_shownMoves),
                        {tr("Play again"), m_ui->restartAction}};
    if (m_game.isTrial())
        won.other = std::exchange(won.main, {tr("Back to editor"), m_ui->backAction});
    else if (m_ui->nextAction->isEnabled())
        won.other = std::exchange(won.main, {tr("Next level"), m_ui->nextAction});
    return won;
}

} // namespace madang::tilt
