#include "games/editor/view/editor_page.h"

#include "core/words/shortened.h"
#include "games/editor/view/actions/solution_beats.h"
#include "games/editor/view/editor_board.h"
#include "games/editor/view/editor_menus.h"
#include "games/editor/words/editor_words.h"
#include "games/tilt/view/tilt_colours.h"
#include "ui_editor_panel.h"
#include "widgets/page/messages/announce.h"
#include "widgets/style/scale.h"

#include <QKeyEvent>

namespace madang::editor {
namespace {

Tone toneOf(Verdict::Kind kind) {
    switch (kind) {
    case Verdict::Kind::Winnable: return Tone::Good;
    case Verdict::Kind::Unwinnable: return Tone::Bad;
    case Verdict::Kind::Undecided: break;
    }
    return Tone::Info;
}

} // namespace

EditorPage::EditorPage(PageHost& host, QWidget* parent)
    : MapWorkshop(parent), m_ui(std::make_unique<Ui::EditorPanel>()), m_stars(host.records()),
      m_files(m_document, fileKind(), *this), m_tryOut(m_document, host), m_brushes(new BrushBar(this)),
      m_board(new EditorBoard(m_selectTool, this)), m_strip(new MapStrip(m_document, this)) {
    m_ui->setupUi(panel().controls());
    history().setSteps(UndoActions::Steps::Edits);
    m_ui->mapBox->edit(m_document);
    offerFileActions();
    offerVerdictActions();
    offerPackActions();
    offerCellActions();
    setUpMenus();
    followStrip();
    m_ui->difficulty->hide();

    connect(m_board, &EditorBoard::strokeBegan, &m_document, &MapDocument::beginStroke);
    connect(m_board, &EditorBoard::strokeContinued, &m_document, &MapDocument::continueStroke);
    connect(m_board, &EditorBoard::strokeEnded, &m_document, &MapDocument::endGesture);
    connect(&m_document, &MapDocument::edited, this, &EditorPage::jumpToModel);
    connect(&m_document, &MapDocument::selected, this, &EditorPage::jumpToModel);
    connect(&m_document, &MapDocument::linkChanged, this, &EditorPage::refresh);
    connect(&m_selection, &Selection::changed, this, &EditorPage::refresh);
    connect(m_brushes, &BrushBar::chosen, this, [this](Tool tool) {
        m_board->setBrush(tool.brush);
        m_selection.unmark();
    });

    connect(m_board, &EditorBoard::strokeBegan, this, [] { playSound(Sound::Place); });
    connect(m_ui->mapBox, &MapBox::left, this, &Page::focusBoard);
    connect(&m_tryOut, &TryOut::leaving, this, &EditorPage::refresh);
    connect(&m_inspector, &Inspector::learned, this, &EditorPage::refresh);
    connect(m_board, &EditorBoard::strokeBegan, &playback(), &Playback::finish);
    setUp(m_document, buildStage());
    m_brushes->choose({tilt::Cell::Wall});
}

EditorPage::~EditorPage() = default;

void EditorPage::offerFileActions() {
    offer(m_ui->newAction, nullptr, [this] { m_files.onceSafeToReplace([this] { m_document.clear(); }); });
    offer(m_ui->saveAction, nullptr, [this] {
        focusBoard(); // takes in a syllable of the title that is being composed
        m_files.save();
    });
    offer(m_ui->saveAsAction, nullptr, [this] { m_files.saveAs(); });
    offer(m_ui->shareAction, nullptr, [this] { m_sharing.share(); });
    offer(m_ui->codeAction, nullptr, [this] { m_sharing.copyShareCode(); });
    offer(m_ui->printAction, nullptr, [this] { m_sharing.printWorksheet(m_document.levels()); });
    addActions({m_ui->codeAction, m_ui->printAction}); // two of Share's forms have keys, and are in no menu
}

void EditorPage::offerVerdictActions() {
    offer(m_ui->playAction, m_ui->playButton, [this] { m_tryOut.play(); });
    offer(m_ui->solutionAction, m_ui->solutionButton, [this] { toggleSolution(); });
    offer(m_ui->difficultyAction, m_ui->difficultyButton, [this] { setUnfolded(m_ui->difficultyAction->isChecked()); });
    offer(m_ui->harderAction, nullptr, [this] {
        setUnfolded(true);
        m_ui->difficulty->askForLongest();
    });
    connect(m_ui->difficulty, &DifficultyBox::chosen, this, [this](const tilt::Map& variant) {
        focusBoard();
        setUnfolded(false);
        m_document.setMap(variant);
        playSound(Sound::Stamp);
    });
    offer(m_ui->idleAction, nullptr, [this] { refresh(); });
    m_ui->idleAction->setChecked(true);
}

void EditorPage::offerPackActions() {
    offer(m_ui->addAction, nullptr, [this] { m_pack.addBlank(); });
    offer(m_ui->duplicateAction, nullptr, [this] { m_pack.duplicate(); });
    offer(m_ui->numbersAction, nullptr, [this] { m_pack.askForNumbers(); });
    offer(m_ui->earlierAction, nullptr, [this] { m_document.moveCurrent(-1); });
    offer(m_ui->laterAction, nullptr, [this] { m_document.moveCurrent(1); });
    offer(m_ui->deleteAction, nullptr, [this] { m_document.removeCurrent(); });
    offer(m_ui->sortAction, nullptr, [this] { m_pack.sortByDifficulty(); });
    offer(m_ui->renameAction, nullptr, [this] {
        setUnfolded(false);
        m_ui->mapBox->focusTitle();
    });
    m_ui->earlierAction->setAutoRepeat(true);
    m_ui->laterAction->setAutoRepeat(true);

    connect(&m_pack, &PackEditing::progressed, this, &EditorPage::refresh);
    connect(&m_pack, &PackEditing::mapsArriving, &notice(), &NoticeBar::clear); // an earlier paste may have failed
    connect(&m_pack, &PackEditing::added, this, [this] {
        setUnfolded(false);
        m_board->resetCursor();
        playSound(Sound::Page);
    });
}

void EditorPage::offerCellActions() {
    offer(m_ui->copyAction, nullptr, [this] { copy(); });
    offer(m_ui->pasteAction, nullptr, [this] { paste(); });
    offer(m_ui->clearAction, nullptr, [this] { m_selection.clear(); });
    offer(m_ui->cutAction, nullptr, [this] {
        copy();
        m_selection.clear();
    });
    offer(m_ui->turnAction, nullptr, [this] { m_cells.turn(); });
    offer(m_ui->mirrorAction, nullptr, [this] { m_cells.mirror(); });
}

void EditorPage::setUpMenus() {
    const EditorMenus menus(*m_ui);
    addPopUps(menus, m_board, m_strip, this);
    setIcons({{"undoButton", Icon::Undo, [] { return tr("Undo"); }, history().undo()},
              {"redoButton", Icon::Redo, [] { return tr("Redo"); }, history().redo()},
              {"saveButton", Icon::Save, [] { return tr("Save"); }, m_ui->saveAction},
              {"shareButton", Icon::Share, [] { return tr("Share"); }, m_ui->shareAction}},
             QList{m_ui->newAction, openAction()} + menus.more);
    addToMenu(Menu::FileNew, {m_ui->newAction});
    addToMenu(Menu::FileSave, QList{m_files.readAsAction()} + menus.file);
    addToMenu(Menu::Edit, menus.edit);
    addToMenu(Menu::Game, menus.game);
}

void EditorPage::followStrip() {
    // The focus goes first, so that a syllable being composed goes to the title it was meant for.
    connect(m_strip, &MapStrip::mapChosen, this, [this](int index) {
        focusBoard();
        m_document.select(index);
    });
    connect(m_strip, &MapStrip::addRequested, this, [this] {
        focusBoard();
        m_pack.addBlank(static_cast<int>(m_document.levels().size()));
    });
    connect(m_strip, &MapStrip::moveRequested, this, [this](int from, int to) {
        focusBoard();
        m_document.select(from);
        m_document.moveCurrent(to - from);
        playSound(Sound::Page);
    });
}

void EditorPage::copy() {
    if (m_selection.area())
        m_cells.copy();
    else
        m_sharing.copyAsText();
}

void EditorPage::paste() {
    const std::optional<Patch> patch = CellEditing::patchOnClipboard();
    if (!patch)
        return m_pack.pasteMaps();
    m_brushes->choose(Tool());
    m_cells.paste(*patch, m_document.map().placeOf(m_board->cursorSpot()));
}

void EditorPage::toggleSolution() {
    if (!playback().isIdle())
        return playback().finish();
    m_stars.noteGivenAway(m_document.map());
    queueSolution(playback(), *m_board, m_document.map(), m_inspector.solution()->moves);
    refresh();
}

DocumentFiles::Kind EditorPage::fileKind() const {
    return {[] {
                return QList<FileType>{{tr("Tilt maps (*.tilt)"), "tilt"}};
            },
            [] { return tr("Untitled map"); },
            [this] {
                return m_document.levels().first().title.isEmpty() ? tr("My map") : m_document.levels().first().title;
            }};
}

void EditorPage::openFile(const FileContent& file) {
    m_tryOut.noteOpening(file.path);
    m_files.open(file);
}

void EditorPage::setUnfolded(bool unfolded) {
    if (unfolded)
        m_ui->difficulty->suggestFrom(m_inspector.solution().value_or(tilt::Solution()).length().value_or(0));
    m_ui->difficultyAction->setChecked(unfolded);
    m_ui->difficulty->setVisible(unfolded);
    refresh();
}

std::optional<Notice> EditorPage::advice() const {
    if (m_tryOut.isFreshlyOpened() && m_tryOut.mapToPlay())
        return Notice{Tone::Info,
                      [count = static_cast<int>(m_document.levels().size())] {
                          return tr("This file has %n map(s).", nullptr, count);
                      },
                      {{[] { return tr("Play it"); }, [this] { m_ui->playAction->trigger(); }}}};
    if (m_board->isSelecting() && !m_selection.area())
        return Notice{Tone::Info,
                      [] { return tr("Drag a piece to move it, or select a rectangle. Right-click for more."); }};
    return std::nullopt;
}

void EditorPage::editCopy(const tilt::Level& level) {
    m_files.onceSafeToReplace([this, level] { m_document.load({level}); });
}

QWidget* EditorPage::buildStage() {
    auto* content = new QWidget(this);
    auto* grid = new QGridLayout(content);
    grid->setSpacing(0);
    followScale(this, [grid] { grid->setContentsMargins(scaled(14), scaled(6), 0, 0); });
    grid->addWidget(m_brushes, 0, 0);
    grid->addWidget(m_board, 0, 1);
    grid->addWidget(m_strip, 0, 2);

    content->setFocusProxy(m_board);
    stage().setLighting(tilt::colours::lighting);
    return content;
}

std::optional<Page::DocumentTitle> EditorPage::document() const {
    return DocumentTitle{m_files.name(), m_document.hasUnsavedWork()};
}

void EditorPage::retranslate() {
    m_ui->retranslateUi(panel().controls());
    m_ui->mapBox->retranslate();
    m_brushes->retranslate();
    m_files.retranslate();
    m_strip->showPack();
    m_board->setAccessibleName(tr("Drawing"));
}

void EditorPage::showModel() {
    const tilt::Map& map = m_document.map();
    m_inspector.inspect(map);
    m_board->showTilt({});
    m_ui->mapBox->showLevel(m_document.level());
    m_strip->showPack();
    m_ui->difficulty->showMap(map);
}

void EditorPage::updateControls() {
    const tilt::Map& map = m_document.map();
    const QString file = m_document.link().path.isEmpty() ? tr("New file") : shortened(m_files.name(), 20);
    panel().setHeading({m_document.hasUnsavedWork() ? tr("%1 · not saved").arg(file) : file,
                        shortened(nameOfMap(m_document, m_document.currentIndex()), 16)});
    m_board->showMap(map);
    m_board->showIdle(m_ui->idleAction->isChecked() ? m_inspector.idleCells() : QList<int>());
    const Verdict verdict = verdictOn(map, m_inspector, !playback().isIdle());
    if (verdict.text != m_ui->verdict->text())
        announce(*this, verdict.text);
    m_ui->verdict->setStatus(toneOf(verdict.kind), verdict.text);
    // Always two lines high, so that nothing below it jumps while one draws.
    m_ui->verdict->setMinimumHeight(2 * fontMetrics().height() + scaled(20));
    updateSearches();

    m_ui->cutAction->setEnabled(m_selection.area().has_value());
    m_ui->clearAction->setEnabled(m_selection.area().has_value());
    m_ui->earlierAction->setEnabled(m_document.currentIndex() > 0);
    m_ui->laterAction->setEnabled(m_document.currentIndex() + 1 < m_document.levels().size());
    m_ui->deleteAction->setEnabled(m_document.levels().size() > 1);
    m_ui->sortAction->setEnabled(m_document.levels().size() > 1 && !m_pack.isSorting());
}

void EditorPage::updateSearches() {
    const bool unfolded = m_ui->difficultyAction->isChecked();
    const std::optional<tilt::Solution>& solution = m_inspector.solution();
    m_ui->playAction->setEnabled(m_tryOut.mapToPlay().has_value());
    m_ui->solutionAction->setEnabled(solution && solution->wins());
    m_ui->solutionAction->setChecked(!playback().isIdle());
    m_ui->solutionButton->setText(playback().isIdle() ? tr("Show solution") : tr("Stop"));
    m_ui->harderAction->setEnabled(!tilt::flawOf(m_document.map()));
    m_ui->difficultyAction->setEnabled(unfolded || !tilt::flawOf(m_document.map()));
    m_ui->difficultyButton->setText(unfolded ? tr("Keep it as it is") : tr("Change the difficulty"));
    // The unfolded box needs their room.
    for (QWidget* control : QWidgetList{m_ui->mapBox, m_ui->playButton, m_ui->solutionButton})
        control->setVisible(!unfolded);
}

void EditorPage::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<Tool> tool = Tool::ofKey(event->key()))
        m_brushes->choose(*tool);
    else if (event->key() == Qt::Key_Escape && m_ui->difficultyAction->isChecked())
        setUnfolded(false);
    else
        GamePage::keyPressEvent(event);
}

} // namespace madang::editor
