#include "games/editor/view/editor_page.h"

#include "core/words/shortened.h"
#include "games/editor/view/editor_board.h"
#include "games/editor/words/editor_words.h"
#include "games/tilt/view/map_painting.h"
#include "games/tilt/view/numbers_dialog.h"
#include "games/tilt/view/tilt_colours.h"
#include "games/tilt/view/tilt_page.h"
#include "ui_editor_panel.h"
#include "widgets/page/dialogs.h"
#include "widgets/page/messages/announce.h"
#include "widgets/style/scale.h"

#include <QFileInfo>
#include <QKeyEvent>

namespace madang::editor {

using tilt::Level;

namespace {

constexpr int solutionPauseMs = 260;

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
    : MapWorkshop(parent), m_ui(std::make_unique<Ui::EditorPanel>()), m_host(host), m_stars(host.records()),
      m_inspector(host.newChance()), m_files(m_document, fileKind(), *this), m_brushes(new BrushBar(this)),
      m_board(new EditorBoard(m_selectTool, this)), m_strip(new MapStrip(m_document, this)) {
    m_ui->setupUi(controls());
    setUpActions();
    setUpPackActions();
    setUpSelectionActions();
    setUpSharingActions();
    setUpMenus();
    setUpSizeBoxes();
    m_ui->difficulty->hide();

    connect(m_board, &EditorBoard::strokeBegan, &m_document, &MapDocument::beginStroke);
    connect(m_board, &EditorBoard::strokeContinued, &m_document, &MapDocument::continueStroke);
    connect(m_board, &EditorBoard::strokeEnded, &m_document, &MapDocument::endGesture);
    connect(&m_document, &MapDocument::edited, this, &EditorPage::jumpToModel);
    connect(&m_document, &MapDocument::selected, this, &EditorPage::jumpToModel);
    connect(&m_document, &MapDocument::linkChanged, this, &EditorPage::refresh);
    connect(&m_document, &MapDocument::edited, this, [this] { m_openedPath.clear(); });
    connect(&m_selection, &Selection::changed, this, &EditorPage::refresh);
    connect(m_brushes, &BrushBar::chosen, this, [this](Tool tool) {
        m_board->setBrush(tool.brush);
        m_selection.unmark();
    });

    connect(m_board, &EditorBoard::strokeBegan, this, [] { playSound(Sound::Place); });
    connect(&m_import, &tilt::MapImport::failed, this, &GamePage::say);
    connect(&m_inspector, &Inspector::learned, this, &EditorPage::refresh);
    connect(&m_inspector, &Inspector::searchEnded, this, &EditorPage::takeHarder);
    connect(m_board, &EditorBoard::strokeBegan, &playback(), &Playback::finish);
    setUp(m_document, buildStage());
    m_brushes->choose({tilt::Cell::Wall});
}

EditorPage::~EditorPage() = default;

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
    m_openedPath = file.path;
    m_files.open(file);
}

void EditorPage::play() {
    const int index = *mapToPlay();
    m_openedPath.clear();
    refresh();
    m_host.showPage<tilt::TiltPage>([this, index](tilt::TiltPage& page) {
        page.tryOut(m_document.levels(), index, QFileInfo(m_document.link().path).fileName());
    });
}

void EditorPage::setUnfolded(bool unfolded) {
    if (unfolded)
        m_ui->difficulty->suggestFrom(m_inspector.solution().value_or(tilt::Solution()).length().value_or(0));
    m_ui->difficultyAction->setChecked(unfolded);
    m_ui->difficulty->setVisible(unfolded);
    refresh();
}

std::optional<Notice> EditorPage::advice() const {
    if (isFreshlyOpened() && mapToPlay())
        return Notice{Tone::Info,
                      [count = static_cast<int>(m_document.levels().size())] {
                          return tr("This file has %n map(s).", nullptr, count);
                      },
                      {{[] { return tr("Play it"); }, [this] { m_ui->playAction->trigger(); }}}};
    if (m_board->isSelecting() && !m_selection.area())
        return Notice{Tone::Info,
                      [] { return tr("Drag a piece to move it, or mark a rectangle. Right-click for more."); }};
    return std::nullopt;
}

void EditorPage::editCopy(const Level& level) {
    m_files.onceSafeToReplace([this, level] { m_document.load({level}); });
}

QWidget* EditorPage::buildStage() {
    auto* content = new QWidget(this);
    auto* grid = new QGridLayout(content);
    grid->setSpacing(0);
    followScale(this, [grid] { grid->setContentsMargins(scaled(14), 0, scaled(14), 0); });
    grid->addWidget(m_brushes, 0, 0);
    grid->addWidget(m_board, 0, 1);
    grid->addWidget(m_strip, 1, 0, 1, 2);

    content->setFocusProxy(m_board);
    stage().setLighting(tilt::colours::lighting);
    stage().setMessagePlace(m_board, Qt::AlignBottom | Qt::AlignRight);
    return content;
}

void EditorPage::playSolution() {
    m_stars.noteGivenAway(m_document.map());
    tilt::Position position{m_document.map()};
    for (const tilt::Direction direction : m_inspector.solution()->moves) {
        const tilt::Tilt made = *tilt::tilted(position, direction);
        playback().add({.motionMs = tilt::durationOf(made),
                        .pauseMs = solutionPauseMs,
                        .frame = [this, made](double time) { m_board->showTilt(made, time); },
                        .sound = Sound::Slide});
        position = made.after;
    }
    playback().add({.begin = [this] { m_board->showTilt({}); }});
    refresh();
}

void EditorPage::takeHarder(const std::optional<tilt::Rated>& hardest) {
    if (hardest) {
        m_document.setMap(hardest->map);
        say({Tone::Good, [moves = hardest->moves] {
                 return tr("It now takes %n move(s). Undo brings your map back.", nullptr, moves);
             }});
    } else {
        notice().say({Tone::Info, [] { return tr("No harder map was found. Fewer pieces make the search faster."); }});
    }
    refresh();
}

void EditorPage::refuseMoreMaps() {
    complain([] { return describe(tilt::MapError{tilt::MapError::Kind::TooManyMaps}); });
}

void EditorPage::setUpSizeBoxes() {
    for (QSpinBox* box : {m_ui->widthBox, m_ui->heightBox}) {
        connect(box, &QSpinBox::valueChanged, this, [this, box] {
            m_document.resize({m_ui->widthBox->value(), m_ui->heightBox->value()});
            if (QGuiApplication::mouseButtons() != Qt::NoButton && box->hasFocus())
                focusBoard();
        });
    }
}

void EditorPage::takeMaps(const QList<Level>& levels) {
    notice().clear(); // an earlier paste may have failed
    if (!m_document.replaceCurrent(levels))
        refuseMoreMaps();
}

void EditorPage::enterNumbers() {
    auto* dialog = new tilt::NumbersDialog(m_document.map(), tilt::NumbersDialog::Drafts::Allowed, this);
    openDialog(dialog, [this, dialog] { takeMaps(dialog->levels()); });
}

std::optional<GamePage::DocumentTitle> EditorPage::document() const {
    return DocumentTitle{m_files.name(), m_document.isUnsaved()};
}

QString EditorPage::undoText() const {
    return tr("&Undo", "an edit");
}

void EditorPage::retranslate() {
    m_ui->retranslateUi(controls());
    m_brushes->retranslate();
    m_files.retranslate();
    m_strip->showPack();
    m_board->setAccessibleName(tr("Drawing"));
}

void EditorPage::showModel() {
    const tilt::Map& map = m_document.map();
    m_inspector.inspect(map);
    m_board->showTilt({});
    if (tilt::tidyTitle(m_ui->titleEdit->text()) != m_document.level().title) // a space just typed must stay
        m_ui->titleEdit->setText(m_document.level().title);
    const QSignalBlocker quietWidth(m_ui->widthBox);
    const QSignalBlocker quietHeight(m_ui->heightBox);
    m_ui->widthBox->setValue(map.width());
    m_ui->heightBox->setValue(map.height());
    m_strip->showPack();
    m_ui->difficulty->showMap(map);
}

void EditorPage::updateControls() {
    const tilt::Map& map = m_document.map();
    const QString file = m_document.link().path.isEmpty() ? tr("New file") : shortened(m_files.name(), 20);
    setHeading({m_document.isUnsaved() ? tr("%1 · not saved").arg(file) : file,
                shortened(nameOfMap(m_document, m_document.currentIndex()), 16)});
    m_board->showMap(m_inspector.hardest() ? m_inspector.hardest()->map : map);
    m_board->showIdle(m_ui->idleAction->isChecked() && !m_inspector.isSearching() ? m_inspector.idleCells()
                                                                                  : QList<int>());
    const Verdict verdict = verdictOn(map, m_inspector, !playback().isIdle());
    if (verdict.text != m_ui->verdict->text() && !m_inspector.isSearching())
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
    m_ui->sortAction->setEnabled(m_document.levels().size() > 1 && !m_sorting.isRunning());
}

void EditorPage::updateSearches() {
    const bool searching = m_inspector.isSearching();
    const bool unfolded = m_ui->difficultyAction->isChecked();
    const std::optional<tilt::Solution>& solution = m_inspector.solution();
    m_ui->playAction->setEnabled(mapToPlay() && !searching);
    m_ui->solutionAction->setEnabled(solution && solution->wins() && !searching);
    m_ui->solutionAction->setChecked(!playback().isIdle());
    m_ui->solutionButton->setText(playback().isIdle() ? tr("Show solution") : tr("Stop"));
    m_ui->harderAction->setEnabled(solution && solution->verdict != tilt::Solution::Verdict::Unknown &&
                                   solution->isShortest);
    m_ui->harderAction->setChecked(searching);
    m_ui->difficulty->longestButton()->setText(searching ? tr("Stop") : tr("As long as possible"));
    m_ui->harderProgress->setVisible(searching);
    m_ui->harderProgress->setMaximum(Inspector::searchTicks);
    m_ui->harderProgress->setValue(m_inspector.ticksSearched());
    m_ui->difficultyAction->setEnabled(unfolded || !tilt::flawOf(m_document.map()));
    m_ui->difficultyButton->setText(unfolded ? tr("Keep it as it is") : tr("Change the difficulty"));
    // The unfolded box needs their room.
    for (QWidget* control : QWidgetList{m_ui->mapBox, m_ui->playButton, m_ui->solutionButton})
        control->setVisible(!unfolded);
}

/// The map being drawn. In a file that has just been opened, the first that can be played.
std::optional<int> EditorPage::mapToPlay() const {
    const int last = isFreshlyOpened() ? static_cast<int>(m_document.levels().size()) - 1 : m_document.currentIndex();
    for (int index = m_document.currentIndex(); index <= last; ++index) {
        if (!tilt::flawOf(m_document.levels()[index].map))
            return index;
    }
    return std::nullopt;
}

bool EditorPage::isFreshlyOpened() const {
    return !m_openedPath.isEmpty() && QFileInfo(m_openedPath).absoluteFilePath() == m_document.link().path;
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
