#include "games/tilt/view/tilt_page.h"

#include "core/words/shortened.h"
#include "games/tilt/model/daily.h"
#include "games/tilt/view/days/calendar_dialog.h"
#include "games/tilt/view/levels/level_browser.h"
#include "games/tilt/view/map_painting.h"
#include "games/tilt/view/map_workshop.h"
#include "games/tilt/view/numbers_dialog.h"
#include "games/tilt/view/random_dialog.h"
#include "games/tilt/view/tilt_board.h"
#include "games/tilt/view/tilt_colours.h"
#include "games/tilt/words/tilt_words.h"
#include "ui_tilt_panel.h"
#include "widgets/page/dialogs.h"
#include "widgets/page/messages/confetti.h"

#include <QClipboard>

#include <cmath>

namespace madang::tilt {
namespace {

constexpr int nudgeMs = 200;
constexpr int starMs = 240;

} // namespace

TiltPage::TiltPage(PageHost& host, QWidget* parent)
    : TurnPage(parent), m_ui(std::make_unique<Ui::TiltPanel>()), m_host(host), m_stars(host.records()),
      m_chance(host.newChance()), m_showing(m_game), m_advisor(m_game), m_recorder(m_game, m_advisor, m_stars),
      m_solution(m_game, m_showing, m_advisor), m_shelf(host.documentsFolder()), m_board(new TiltBoard(this)) {
    m_ui->setupUi(panel().controls());
    m_ui->levels->setShape(LevelList::Shape::Trio);
    m_ui->log->setMoves([this](int index) { return m_game.eventAt(index, Viewer::room()).direction; });
    m_help.goBack = [this] { m_ui->rescueAction->trigger(); };
    m_help.stopWatching = [this] { m_ui->solutionAction->trigger(); };
    stage().setLighting(colours::lighting);
    setUpActions();

    connect(m_board, &TiltBoard::tiltRequested, this, &TiltPage::tilt);

    connect(&m_import, &MapImport::failed, this, &Page::say);
    connect(&m_import, &MapImport::doubted, this, &Page::sayAlso);
    connect(&m_shelf, &Shelf::changed, this, &TiltPage::refresh);
    connect(&m_stars, &StarBook::changed, this, &TiltPage::refresh, Qt::QueuedConnection);
    connect(m_ui->levels, &LevelList::chosen, this,
            [this](int row) { choose(m_shelf.packOf(m_game.puzzle())->puzzles.at(row)); });
    connect(&m_advisor, &Advisor::learned, this, &TiltPage::refresh);
    setUp(m_game, m_showing, m_board, m_ui->log);
}

TiltPage::~TiltPage() = default;

void TiltPage::setUpActions() {
    const auto step = [this](int by) { choose(m_shelf.neighbourOf(m_game.puzzle(), by).value_or(m_game.puzzle())); };
    offer(m_ui->restartAction, nullptr, [this] { m_game.restart(); });
    offer(m_ui->nextAction, nullptr, [step] { step(1); });
    offer(m_ui->previousAction, nullptr, [step] { step(-1); });
    offer(m_ui->randomAction, nullptr, [this] { askForRandom(m_lastRecipe); });
    offer(m_ui->anotherAction, nullptr, [this] { makeAnother(); });
    offer(m_ui->levelsAction, m_ui->levelsButton, [this] { showLevels(); });
    offerDays();
    offer(m_ui->numbersAction, nullptr, [this] { enterNumbers(); });
    offer(m_ui->editAction, nullptr, [this] { editCopy({m_game.puzzle().level.map}); });
    offer(m_ui->backAction, m_ui->backButton, [this] {
        m_game.endTrial();
        m_host.showPage<MapWorkshop>();
    });
    offer(m_ui->hintAction, nullptr, [this] {
        playback().finish();
        m_help.isWarnedOfHint = !m_knowsPriceOfHint;
        m_help.wantsHint = m_knowsPriceOfHint;
        m_knowsPriceOfHint = true;
        if (m_help.wantsHint)
            m_game.takeHelp();
        refresh();
    });
    m_help.takeHint = [this] { m_ui->hintAction->trigger(); };
    offer(m_ui->solutionAction, nullptr, [this] {
        const bool wanted = !m_solution.isPlaying();
        playback().finish();
        if (m_game.position().outcome != Outcome::Playing)
            m_game.restart();
        if (wanted)
            m_solution.start();
        else
            m_solution.stop();
        refresh();
    });
    offer(m_ui->rescueAction, nullptr, [this] { m_game.rewindTo(m_advisor.lastWinnable().value_or(0)); });
    offer(m_ui->warnAction, nullptr, [this] {
        m_game.setWarns(m_ui->warnAction->isChecked());
        refresh();
    });
    offer(m_ui->copyAction, nullptr, [this] {
        QGuiApplication::clipboard()->setText(m_game.puzzle().level.map.shareCode());
        say({Tone::Good, [] { return tr("The map was copied. Paste it into a message to share it."); }});
    });
    offer(m_ui->pasteAction, nullptr,
          [this] { m_import.fromClipboard([this](const QList<Level>& levels) { playBrought(levels); }); });
    setIcons({undoIcon(),
              {"restartButton", Icon::Restart, [] { return tr("Restart"); }, m_ui->restartAction},
              hintIcon(m_ui->hintAction)},
             {history().redo(), m_ui->solutionAction, m_ui->warnAction, nullptr, m_ui->randomAction,
              m_ui->numbersAction, m_ui->editAction, nullptr, m_ui->copyAction, m_ui->pasteAction});

    addToMenu(Menu::Edit, {nullptr, m_ui->copyAction, m_ui->pasteAction});
    addToMenu(Menu::Game,
              {m_ui->restartAction, m_ui->nextAction, m_ui->previousAction, m_ui->levelsAction, m_ui->todayAction,
               m_ui->calendarAction, m_ui->randomAction, nullptr, m_ui->hintAction, m_ui->solutionAction,
               m_ui->rescueAction, m_ui->warnAction, nullptr, m_ui->numbersAction, m_ui->editAction, m_ui->backAction});
}

void TiltPage::offerDays() {
    offer(m_ui->todayAction, nullptr, [this] { choose(puzzleOfDay(QDate::currentDate())); });
    offer(m_ui->calendarAction, nullptr, [this] {
        auto* calendar = new CalendarDialog(m_stars, QDate::currentDate(), this);
        openDialog(calendar, [this, calendar] { choose(puzzleOfDay(calendar->day())); });
    });
    connect(m_ui->todayButton, &QPushButton::clicked, this,
            [this] { (dayOf(m_game.puzzle()) ? m_ui->calendarAction : m_ui->todayAction)->trigger(); });
    offer(m_ui->resultAction, nullptr, [this] {
        const QString line =
            lineForChat(dayOf(m_game.puzzle()).value_or(QDate()), m_recorder.solve().value_or(Solve()));
        QGuiApplication::clipboard()->setText(line);
        say({Tone::Good, [line] { return tr("Copied: %1").arg(line); }});
    });
}

void TiltPage::editCopy(const Level& level) {
    m_host.showPage<MapWorkshop>([level](MapWorkshop& editor) { editor.editCopy(level); });
}

void TiltPage::tilt(Direction direction) {
    m_solution.stop();
    playback().finish();
    const Ruling ruling = m_game.act({solversSeat, m_showing.question(), direction});
    if (ruling == Ruling::NotAllowed)
        nudge(direction);
}

QStringList TiltPage::linesOf(int index) const {
    return {describe(m_game.eventAt(index, Viewer::room()), index + 1)};
}

void TiltPage::playEvent(int index) {
    const Tilt made = m_game.eventAt(index, Viewer::room());
    const double impact = impactOf(made);
    m_help.wantsHint = false;
    m_help.isWarnedOfHint = false;
    showSubpage(nullptr);
    playback().add({.motionMs = qRound(durationOf(made) * impact),
                    .frame = [this, made, impact](double time) { m_board->showTilt(made, time * impact); },
                    .sound = Sound::Slide});
    playback().add({.motionMs = qRound(durationOf(made) * (1 - impact)),
                    .frame = [this, made, impact](double time) { m_board->showTilt(made, std::lerp(impact, 1, time)); },
                    .end =
                        [this, made, index] {
                            m_board->showPosition(made.after);
                            m_shownMoves = index + 1;
                            logEvent(index);
                        },
                    .sound = std::ranges::any_of(made.slides, &Slide::drops) ? Sound::Drop : Sound::Knock});
    playEnding(made.after.outcome);
}

void TiltPage::playEnding(Outcome outcome) {
    const std::optional<Solve> solve = m_recorder.solve();
    if (outcome != Outcome::Playing && outcome != Outcome::Won)
        playback().add({.sound = Sound::Loss});
    if (!solve)
        return;
    for (int star = 0; star < solve->stars(); ++star)
        playback().add({.motionMs = starMs,
                        .frame = [this, solve, star](double time) { m_board->showStars(solve, star + time); },
                        .sound = Sound::Star});
    playback().add({.begin = [this] { Confetti::shower(&stage()); }, .sound = Sound::Win});
}

void TiltPage::nudge(Direction direction) {
    playback().add({.motionMs = nudgeMs,
                    .frame = [this, direction](double time) { m_board->showNudge(direction, time); },
                    .end = [this] { m_board->showPosition(m_board->position()); },
                    .sound = Sound::Bump});
}

void TiltPage::choose(const Puzzle& puzzle) {
    showSubpage(nullptr);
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

    m_game.setBroughtPack({path, encoding, path.isEmpty() ? levels : QList<Level>()});
    const QList<Puzzle> pack = m_shelf.opened()->puzzles;
    const auto playable = std::ranges::find_if(pack, [](const Puzzle& puzzle) { return !flawOf(puzzle.level.map); });
    choose(playable == pack.end() ? pack.first() : *playable);
}

void TiltPage::enterNumbers() {
    auto* dialog = new NumbersDialog(m_game.puzzle().level.map, NumbersDialog::Drafts::Refused, this);
    openDialog(dialog, [this, dialog] { playBrought(dialog->levels()); });
}

RandomDialog* TiltPage::askForRandom(const Recipe& recipe) {
    auto* dialog = new RandomDialog(recipe, m_chance.bits(), this);
    openDialog(dialog, [this, dialog] {
        m_lastRecipe = dialog->recipe();
        choose({{dialog->map()}, Pack::Random});
    });
    return dialog;
}

void TiltPage::makeAnother() {
    Recipe alike{m_game.puzzle().level.map.size(), m_lastRecipe.moves};
    for (const auto& [pack, moves] : gradedPacks) {
        if (moves.contains(m_advisor.fromStart().value_or(Solution()).length().value_or(0)))
            alike.moves = moves;
    }
    askForRandom(alike)->accept();
}

void TiltPage::showLevels() {
    if (!m_levelBrowser) {
        m_levelBrowser = new LevelBrowser(m_shelf, m_stars, this);
        connect(m_levelBrowser, &LevelBrowser::chosen, this, &TiltPage::choose);
        connect(m_levelBrowser, &LevelBrowser::randomWanted, m_ui->randomAction, &QAction::trigger);
        connect(m_levelBrowser, &LevelBrowser::left, this, [this] { showSubpage(nullptr); });
    }
    m_solution.stop();
    playback().finish();
    m_shelf.rescanMyMaps();
    showSubpage(m_levelBrowser);
    m_levelBrowser->turnTo(m_game.puzzle());
    refresh();
}

void TiltPage::showEvent(QShowEvent* event) {
    TurnPage::showEvent(event);
    if (m_game.puzzle().pack == Pack::MyMaps || m_levelBrowser)
        m_shelf.rescanMyMaps();
    const BroughtPack& brought = m_game.broughtPack();
    if (!brought.path.isEmpty())
        m_shelf.reopen(brought.path, brought.encoding);
    else if (!brought.levels.isEmpty() && !m_shelf.opened())
        m_shelf.setOpened(brought.levels, {});
}

void TiltPage::retranslate() {
    m_ui->retranslateUi(panel().controls());
    m_board->setAccessibleName(tr("Tilt board"));
}

void TiltPage::showView() {
    m_board->showPosition(m_game.position());
    m_shownMoves = m_game.moveCount();
    m_help.wantsHint = false;
    m_help.isWarnedOfHint = false;
    m_board->showStars(m_recorder.solve(), 3);
    m_shelf.setTrial(m_game.isTrial() ? std::optional(m_game.trialPack()) : std::nullopt);
    showSubpage(nullptr);
}

std::optional<Notice> TiltPage::advice() const {
    return adviceFor(m_game, m_advisor, m_help);
}

void TiltPage::updateHelp() {
    const bool playing = m_board->position().outcome == Outcome::Playing;
    m_help.isWatching = m_solution.isPlaying();
    m_board->showHint(arrowFor(m_game, m_advisor, m_help));
    m_ui->hintAction->setEnabled(playing);

    m_ui->solutionAction->setChecked(m_solution.isPlaying());
    m_ui->rescueAction->setEnabled(playing && (m_game.warns() || m_help.wantsHint || m_help.isWatching) &&
                                   m_advisor.lastWinnable());
    m_ui->warnAction->setChecked(m_game.warns());
}

void TiltPage::updatePack() {
    const Puzzle& puzzle = m_game.puzzle();
    const std::optional<LevelPack> pack = m_shelf.packOf(puzzle);
    const QList<Puzzle> puzzles = pack ? pack->puzzles : QList<Puzzle>();
    const std::optional<int> row = pack ? pack->rowOf(puzzle) : std::nullopt;
    const QString place =
        pack ? tr("%1 · %2 of %3")
                   .arg(shortened(nameOf(*pack), 18), QString::number(*row + 1), QString::number(puzzles.size()))
             : nameOf(dayOf(puzzle) ? Pack::Daily : Pack::Loose);
    panel().setHeading({place, shortened(nameOf(puzzle), 24), goalOf(puzzle.level.map)});
    m_ui->packProgress->setVisible(pack.has_value());
    m_ui->packProgress->setMaximum(std::max(1, static_cast<int>(puzzles.size())));
    m_ui->packProgress->setValue(m_stars.progressIn(puzzles).solved);
    m_ui->levels->setVisible(puzzles.size() > 1);
    m_ui->levels->setItems(static_cast<int>(puzzles.size()), [this, puzzles](int index) {
        const Map& map = puzzles[index].level.map;
        return LevelList::Item{.map = map, .label = labelOf(puzzles[index]), .solve = m_stars.bestOf(map)};
    });
    m_ui->levels->setChosen(row);
    m_ui->todayButton->setVisible(!m_game.isTrial());
    m_ui->todayButton->setText(dayOf(puzzle) ? tr("Calendar") : tr("Today's puzzle"));
    m_ui->nextAction->setEnabled(m_shelf.neighbourOf(puzzle, 1).has_value());
    m_ui->previousAction->setEnabled(m_shelf.neighbourOf(puzzle, -1).has_value());
}

void TiltPage::updateControls() {
    const bool trial = m_game.isTrial();
    StarGoals::Figures figures{m_shownMoves, m_advisor.fromStart().value_or(Solution()).length(),
                               m_ui->goals->figures().best};
    if (playback().isIdle()) { // the star book knows of a win before it is shown
        figures.best = m_stars.bestOf(m_game.puzzle().level.map);
        updatePack();
    }
    m_ui->goals->showFigures(figures);
    updateHelp();
    m_ui->restartAction->setEnabled(m_game.canRestart());
    m_ui->backAction->setEnabled(trial);
    m_ui->backAction->setVisible(m_host.hasPage<MapWorkshop>());
    m_ui->backButton->setVisible(trial);
    m_ui->editAction->setEnabled(!trial);
    m_ui->editAction->setVisible(m_host.hasPage<MapWorkshop>());
    if (playback().isIdle())
        stage().result().setContent(ending());
}

std::optional<Banner::Content> TiltPage::ending() const {
    const Outcome outcome = m_board->position().outcome;
    if (outcome == Outcome::Playing)
        return std::nullopt;
    if (outcome != Outcome::Won)
        return {{Tone::Bad,
                 tr("Game over"),
                 describeLoss(outcome),
                 {tr("Take it back"), history().undo()},
                 {tr("Start over"), m_ui->restartAction}}};

    const std::optional<Solve> solve = m_recorder.solve();
    Banner::Choice again{tr("Play again"), m_ui->restartAction};
    Banner::Choice onward{tr("All levels"), m_ui->levelsAction};
    if (m_ui->nextAction->isEnabled())
        onward = {tr("Next level"), m_ui->nextAction};
    else if (m_game.isTrial())
        onward = {tr("Back to editor"), m_ui->backAction};
    else if (m_game.puzzle().pack == Pack::Random)
        onward = {tr("Another puzzle"), m_ui->anotherAction};
    else if (dayOf(m_game.puzzle()))
        onward = {tr("Calendar"), m_ui->calendarAction};
    if (dayOf(m_game.puzzle()))
        again = {tr("Copy result"), m_ui->resultAction};

    if (!solve)
        return {{Tone::Info,
                 tr("That is how to solve it"),
                 tr("Now solve it yourself to earn stars."),
                 {tr("Try it myself"), m_ui->restartAction},
                 onward}};

    const QString detail = solve->hinted
                               ? tr("Every red is in, after %n move(s) and with hints.", nullptr, m_shownMoves)
                               : tr("Every red is in, after %n move(s).", nullptr, m_shownMoves);
    return {
        {Tone::Good, solve->stars() == 3 && !solve->hinted ? tr("Perfect!") : tr("Solved!"), detail, onward, again}};
}

} // namespace madang::tilt
