#include "tilt/view/tilt_page.h"

#include "tilt/view/numbers_dialog.h"
#include "tilt/view/tilt_board.h"
#include "tilt/view/tilt_words.h"
#include "ui_tilt_panel.h"
#include "widgets/dialogs.h"

#include <QClipboard>
#include <QFileInfo>

namespace madang::tilt {
namespace {

constexpr int nudgeMs = 140;

} // namespace

TiltPage::TiltPage(const QString& myMapsFolder, QWidget* parent)
    : GamePage(parent), m_ui(std::make_unique<Ui::TiltPanel>()), m_shelf(myMapsFolder), m_board(new TiltBoard(this)) {
    m_ui->setupUi(controls());
    setUpActions();

    connect(m_board, &TiltBoard::tiltRequested, this, &TiltPage::tilt);
    connect(&m_game, &TiltGame::moved, this, &TiltPage::animate);
    connect(&m_game, &TiltGame::blocked, this, &TiltPage::nudge);
    connect(&m_import, &MapImport::failed, this, &TiltPage::complain);
    connect(&m_shelf, &Shelf::changed, this, [this] {
        showShelf();
        refresh();
    });
    connect(m_ui->packBox, &QComboBox::activated, this, [this](int index) {
        m_browsed = m_shelf.packs().at(index);
        if (m_browsed == Pack::MyMaps)
            m_shelf.rescanMyMaps();
        showShelf();
    });
    connect(m_ui->levels, &LevelList::chosen, this,
            [this](int row) { choose(m_shelf.puzzles(m_shelf.packs().at(m_ui->packBox->currentIndex())).at(row)); });
    setUp(m_game, m_board);
}

TiltPage::~TiltPage() = default;

void TiltPage::setUpActions() {
    const auto on = [this](QAction* action, auto act) { connect(action, &QAction::triggered, this, act); };
    on(m_ui->restartAction, [this] { m_game.restart(); });
    on(m_ui->nextAction, [this] { choose(m_shelf.neighbourOf(m_game.puzzle(), 1).value_or(m_game.puzzle())); });
    on(m_ui->previousAction, [this] { choose(m_shelf.neighbourOf(m_game.puzzle(), -1).value_or(m_game.puzzle())); });
    on(m_ui->numbersAction, &TiltPage::enterNumbers);
    on(m_ui->editAction, [this] { emit editRequested({m_game.puzzle().level.map}); });
    on(m_ui->backAction, [this] {
        m_game.endTrial();
        emit backToEditorRequested();
    });
    on(m_ui->copyAction, [this] { QGuiApplication::clipboard()->setText(m_game.puzzle().level.map.shareCode()); });
    on(m_ui->pasteAction,
       [this] { m_import.fromClipboard([this](const QList<Level>& levels) { playBrought(levels, {}); }); });

    bind(m_ui->undoButton, undoAction());
    bind(m_ui->redoButton, redoAction());
    bind(m_ui->restartButton, m_ui->restartAction);
    bind(m_ui->numbersButton, m_ui->numbersAction);
    bind(m_ui->editButton, m_ui->editAction);
    bind(m_ui->backButton, m_ui->backAction);
    addToMenu(Menu::Edit, {nullptr, m_ui->copyAction, m_ui->pasteAction});
    addToMenu(Menu::Game, {m_ui->restartAction, m_ui->nextAction, m_ui->previousAction, nullptr, m_ui->numbersAction,
                           m_ui->editAction, m_ui->backAction});
}

void TiltPage::tilt(Direction direction) {
    playback().finish();
    m_game.tilt(direction);
}

void TiltPage::animate(const Tilt& made) {
    const int number = m_game.game().moveCount();
    playback().add({.motionMs = TiltBoard::durationOf(made),
                    .frame = [this, made](double time) { m_board->showTilt(made, time); },
                    .end =
                        [this, made, number] {
                            m_board->showPosition(made.after);
                            m_shownMoves = number;
                            m_ui->log->add([made, number] { return describe(made, number); });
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
    m_browsed = Pack::File;
    m_shelf.setOpened(levels, path);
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

void TiltPage::showEvent(QShowEvent* event) {
    GamePage::showEvent(event);
    if (m_browsed == Pack::MyMaps || m_game.puzzle().pack == Pack::MyMaps)
        m_shelf.rescanMyMaps();
    if (!m_game.packFile().isEmpty())
        m_shelf.reopen(m_game.packFile());
}

void TiltPage::retranslate() {
    m_ui->retranslateUi(controls());
    m_board->setAccessibleName(tr("Tilt board"));
    showShelf();
}

void TiltPage::showShelf() {
    const QList<Pack> packs = m_shelf.packs();
    const Pack shown = packs.contains(m_browsed) ? m_browsed : packs.first();
    m_ui->packBox->clear();
    for (const Pack pack : packs)
        m_ui->packBox->addItem(m_shelf.nameOf(pack));
    m_ui->packBox->setCurrentIndex(static_cast<int>(packs.indexOf(shown)));

    const QList<Puzzle> puzzles = m_shelf.puzzles(shown);
    m_ui->levels->setEmptyText(tr("Maps that you save in Documents/Madang appear here."));
    m_ui->levels->setItems(static_cast<int>(puzzles.size()), [puzzles](int row) {
        return LevelList::Item{puzzles[row].level.map, nameOf(puzzles[row])};
    });
    m_ui->levels->setChosen(m_game.puzzle().pack == shown ? m_shelf.rowOf(m_game.puzzle()) : -1);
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

    if (std::exchange(m_shownPuzzle, game.setup) != game.setup && game.setup.pack != Pack::Loose)
        m_browsed = game.setup.pack;
    showShelf();
}

void TiltPage::updateControls() {
    const bool trial = m_game.isTrial();
    setHeading(shortened(nameOf(m_game.puzzle()), 28), tr("Drop every red. Keep every green."));
    m_ui->movesFigure->setNum(m_shownMoves);
    m_ui->redsFigure->setNum(m_board->position().map.count(Cell::Red));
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

    Banner::Content won{Tone::Good,
                        tr("Solved!"),
                        tr("Every red is in, after %n move(s).", nullptr, m_shownMoves),
                        {tr("Play again"), m_ui->restartAction}};
    if (m_game.isTrial())
        won.other = std::exchange(won.main, {tr("Back to editor"), m_ui->backAction});
    else if (m_ui->nextAction->isEnabled())
        won.other = std::exchange(won.main, {tr("Next level"), m_ui->nextAction});
    return won;
}

} // namespace madang::tilt
