#include "games/tilt/view/tilt_page.h"

#include "games/tilt/view/map_painting.h"
#include "games/tilt/view/map_workshop.h"
#include "games/tilt/view/numbers_dialog.h"
#include "games/tilt/view/random_dialog.h"
#include "games/tilt/view/tilt_board.h"
#include "games/tilt/view/tilt_words.h"
#include "ui_tilt_panel.h"
#include "widgets/page/dialogs.h"

#include <QClipboard>

namespace madang::tilt {
namespace {

constexpr int nudgeMs = 140;

} // namespace

TiltPage::TiltPage(PageHost& host, QWidget* parent)
    : TurnPage(parent), m_ui(std::make_unique<Ui::TiltPanel>()), m_host(host), m_stars(host.records()),
      m_chance(host.newChance()), m_advisor(m_game), m_recorder(m_game, m_advisor, m_stars),
      m_solution(m_game, m_advisor), m_shelf(host.documentsFolder()), m_board(new TiltBoard(this)) {
    m_ui->setupUi(controls());
    m_browser.emplace(m_shelf, m_stars, *m_ui->packBox, *m_ui->levels);
    setUpActions();

    connect(m_board, &TiltBoard::tiltRequested, this, &TiltPage::tilt);

    connect(&m_import, &MapImport::failed, this, &GamePage::say);
    connect(&m_import, &MapImport::doubted, this, &GamePage::sayAlso);
    connect(&m_shelf, &Shelf::changed, this, &TiltPage::refresh);
    connect(&m_stars, &StarBook::changed, this, &TiltPage::refresh, Qt::QueuedConnection);
    connect(&*m_browser, &LevelBrowser::chosen, this, &TiltPage::choose);
    connect(&m_advisor, &Advisor::learned, this, &TiltPage::refresh);
    setUp(m_game, m_board, m_ui->log);
}

TiltPage::~TiltPage() = default;

void TiltPage::setUpActions() {
    const auto step = [this](int by) { choose(m_shelf.neighbourOf(m_game.puzzle(), by).value_or(m_game.puzzle())); };
    offer(m_ui->restartAction, m_ui->restartButton, [this] { m_game.restart(); });
    offer(m_ui->nextAction, nullptr, [step] { step(1); });
    offer(m_ui->previousAction, nullptr, [step] { step(-1); });
    offer(m_ui->randomAction, m_ui->randomButton, [this] { askForRandom(); });
    offer(m_ui->numbersAction, m_ui->numbersButton, [this] { enterNumbers(); });
    offer(m_ui->editAction, m_ui->editButton, [this] { editCopy({m_game.puzzle().level.map}); });
    offer(m_ui->backAction, m_ui->backButton, [this] {
        m_game.endTrial();
        m_host.showPage<MapWorkshop>();
    });
    offer(m_ui->hintAction, m_ui->hintButton, [this] {
        playback().finish();
        m_hinting = true;
        m_game.takeHelp();
        refresh();
    });
    offer(m_ui->solutionAction, m_ui->solutionButton, [this] {
        const bool wanted = !m_solution.isPlaying();
        playback().finish();
        if (wanted)
            m_solution.start();
        else
            m_solution.stop();
        refresh();
    });
    offer(m_ui->rescueAction, m_ui->rescueButton, [this] { m_game.rewindTo(m_advisor.lastWinnable().value_or(0)); });
    offer(m_ui->warnAction, nullptr, [this] {
        m_game.setWarns(m_ui->warnAction->isChecked());
        refresh();
    });
    offer(m_ui->copyAction, nullptr,
          [this] { QGuiApplication::clipboard()->setText(m_game.puzzle().level.map.shareCode()); });
    offer(m_ui->pasteAction, nullptr,
          [this] { m_import.fromClipboard([this](const QList<Level>& levels) { playBrought(levels); }); });
    bind(m_ui->undoButton, undoAction());
    bind(m_ui->redoButton, redoAction());

    addToMenu(Menu::Edit, {nullptr, m_ui->copyAction, m_ui->pasteAction});
    addToMenu(Menu::Game, {m_ui->restartAction, m_ui->nextAction, m_ui->previousAction, m_ui->randomAction, nullptr,
                           m_ui->hintAction, m_ui->solutionAction, m_ui->rescueAction, m_ui->warnAction, nullptr,
                           m_ui->numbersAction, m_ui->editAction, m_ui->backAction});
}

void TiltPage::editCopy(const Level& level) {
    m_host.showPage<MapWorkshop>([level](MapWorkshop& editor) { editor.editCopy(level); });
}

void TiltPage::tilt(Direction direction) {
    m_solution.stop();
    playback().finish();
    if (m_game.act({solversSeat, shownQuestion(), direction}) == Ruling::NotAllowed)
        nudge(direction);
}

QStringList TiltPage::linesOf(int index) const {
    return {describe(m_game.eventAt(index, Viewer::room()), index + 1)};
}

void TiltPage::playEvent(int index) {
    const Tilt made = m_game.eventAt(index, Viewer::room());
    m_hinting = false;
    playback().add({.motionMs = durationOf(made),
                    .frame = [this, made](double time) { m_board->showTilt(made, time); },
                    .end =
                        [this, made, index] {
                            m_board->showPosition(made.after);
                            m_shownMoves = index + 1;
                            logEvent(index);
                            if (made.after.outcome == Outcome::Won)
                                celebrate();
                        }});
}

void TiltPage::nudge(Direction direction) {
    playback().add({.motionMs = nudgeMs,
                    .frame = [this, direction](double time) { m_board->showNudge(direction, time); },
                    .end = [this] { m_board->showPosition(m_board->position()); }});
}

void TiltPage::choose(const Puzzle& puzzle) {
    if (puzzle.fault)
        return complain(
            [puzzle] { return tr("“%1” was not opened. %2").arg(puzzle.level.title, describe(*puzzle.fault)); });
    if (const std::optional<Flaw> flaw = flawOf(puzzle.level.map)) {
        const Phrase why = [puzzle, flaw] {
            return tr("“%1” cannot be played yet. %2").arg(shortened(nameOf(puzzle), 30), describe(*flaw));
        };
        Notice refusal{Tone::Bad, why};
        if (m_host.hasPage<MapWorkshop>())
            refusal.choices.append({[] { return tr("Edit a copy"); }, [this, puzzle] { editCopy(puzzle.level); }});
        return notice().say(refusal);
    }
    notice().clear();
    m_game.play(puzzle);
    focusBoard();
}

void TiltPage::openFile(const FileContent& file) {
    m_import.fromFile(file, {}, this,
                      [this, path = file.isLasting ? file.path : QString()](const QList<Level>& levels,
                                                                            const std::optional<Encoding>& encoding) {
                          if (!path.isEmpty())
                              emit fileUsed(path);
                          playBrought(levels, path, encoding);
                      });
}

void TiltPage::playBrought(const QList<Level>& levels, const QString& path, const std::optional<Encoding>& encoding) {
    if (levels.size() == 1 && path.isEmpty())
        return choose({levels.first()});
    m_shelf.setOpened(levels, path);
    m_browser->turnTo(Pack::File);
    m_game.setBroughtPack({path, encoding, path.isEmpty() ? levels : QList<Level>()});
    const QList<Puzzle> pack = m_shelf.puzzles(Pack::File);
    const auto playable = std::ranges::find_if(pack, [](const Puzzle& puzzle) { return !flawOf(puzzle.level.map); });
    choose(playable == pack.end() ? pack.first() : *playable);
}

void TiltPage::tryOut(const Level& level) {
    m_game.beginTrial(level);
}

void TiltPage::enterNumbers() {
    auto* dialog = new NumbersDialog(m_game.puzzle().level.map, NumbersDialog::Drafts::Refused, this);
    openDialog(dialog, [this, dialog] { playBrought(dialog->levels()); });
}

void TiltPage::askForRandom() {
    auto* dialog = new RandomDialog(m_lastRecipe, m_chance.bits(), this);
    openDialog(dialog, [this, dialog] {
        m_lastRecipe = dialog->recipe();
        choose({{dialog->map()}, Pack::Random});
    });
}

void TiltPage::showEvent(QShowEvent* event) {
    TurnPage::showEvent(event);
    m_browser->rescan();
    const BroughtPack& brought = m_game.broughtPack();
    if (!brought.path.isEmpty())
        m_shelf.reopen(brought.path, brought.encoding);
    else if (!brought.levels.isEmpty() && !m_shelf.packs().contains(Pack::File))
        m_shelf.setOpened(brought.levels, {});
}

void TiltPage::retranslate() {
    m_ui->retranslateUi(controls());
    m_board->setAccessibleName(tr("Tilt board"));
    m_browser->fill();
}

void TiltPage::showView() {
    m_board->showPosition(m_game.position());
    m_shownMoves = m_game.moveCount();
    m_hinting = false;
    m_browser->follow(m_game.puzzle());
}

QString TiltPage::advice() const {
    const std::optional<Solution> here = m_advisor.fromHere();
    const bool asked = m_hinting || m_solution.isPlaying();
    if (!playback().isIdle() || m_game.position().outcome != Outcome::Playing)
        return {};
    if (here && here->verdict == Solution::Verdict::Unsolvable && (asked || m_game.warns()))
        return m_game.moveCount() == 0 ? tr("This map cannot be won.") : tr("It can no longer be won from here.");
    if (asked && !m_advisor.bestTilt())
        return here ? tr("This map is too large to solve.") : tr("Looking for a solution…");
    return m_hinting
               ? tr("Hint: %1, with %n move(s) to go.", nullptr, *here->length()).arg(nameOf(*m_advisor.bestTilt()))
               : QString();
}

void TiltPage::updateHelp() {
    const bool playing = m_board->position().outcome == Outcome::Playing;
    const bool offersWayBack = !advice().isEmpty() && m_advisor.lastWinnable();
    m_ui->solutionAction->setChecked(m_solution.isPlaying());
    m_board->showHint(m_hinting ? m_advisor.bestTilt() : std::nullopt);
    m_ui->hintAction->setEnabled(playing && !offersWayBack);
    m_ui->hintButton->setVisible(!offersWayBack);
    m_ui->rescueAction->setEnabled(offersWayBack);
    m_ui->rescueButton->setVisible(offersWayBack);
    m_ui->solutionAction->setEnabled(playing && (!offersWayBack || m_solution.isPlaying()));
    m_ui->solutionButton->setText(m_solution.isPlaying() ? tr("Stop") : tr("Show solution"));
    m_ui->warnAction->setChecked(m_game.warns());

    const std::optional<Solution> start = m_advisor.fromStart();
    m_ui->shortestFigure->setText(!start ? "…" : start->length() ? QString::number(*start->length()) : "–");
    if (!playback().isIdle())
        return; // the star book knows of a win before it is shown
    const std::optional<Solve> best = m_stars.bestOf(m_game.puzzle().level.map);
    m_ui->bestFigure->setText(best ? QString::number(best->moves) : "–");
    m_ui->bestCaption->setText(best && best->hinted ? tr("With hints") : tr("Your best"));
}

void TiltPage::updateControls() {
    TurnPage::updateControls();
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
    m_ui->editAction->setEnabled(!trial && m_host.hasPage<MapWorkshop>());
    m_ui->numbersButton->setVisible(!trial);
    m_ui->editButton->setVisible(m_ui->editAction->isEnabled());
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

    const Solve solve = *m_recorder.solve();
    const QString stars = QString(solve.stars(), u'★').leftJustified(3, u'☆');
    Banner::Content won{Tone::Good,
                        tr("Solved!") + "  " + stars,
                        solve.hinted ? tr("Every red is in, after %n move(s) and with hints.", nullptr, m_shownMoves)
                                     : tr("Every red is in, after %n move(s).", nullptr, m_shownMoves),
                        {tr("Play again"), m_ui->restartAction}};
    if (m_game.isTrial() || m_ui->nextAction->isEnabled()) {
        won.other = won.main;
        won.main = m_game.isTrial() ? Banner::Choice{tr("Back to editor"), m_ui->backAction}
                                    : Banner::Choice{tr("Next level"), m_ui->nextAction};
    }
    return won;
}

} // namespace madang::tilt
