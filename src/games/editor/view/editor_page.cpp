#include "games/editor/view/editor_page.h"

#include "games/editor/view/editor_board.h"
#include "games/tilt/view/map_painting.h"
#include "games/tilt/view/numbers_dialog.h"
#include "games/tilt/view/tilt_colours.h"
#include "games/tilt/view/tilt_page.h"
#include "games/tilt/view/tilt_words.h"
#include "ui_editor_panel.h"
#include "widgets/page/dialogs.h"
#include "widgets/style/scale.h"

#include <QClipboard>
#include <QFileInfo>
#include <QKeyEvent>

namespace madang::editor {

using tilt::Level;

namespace {

constexpr int solutionPauseMs = 260;
constexpr qsizetype arrowsShown = 16;

QString arrowsOf(const QList<tilt::Direction>& moves) {
    QString arrows;
    for (const tilt::Direction move : moves.mid(0, arrowsShown))
        arrows += QStringView(u"↑↓←→")[static_cast<int>(move)];
    return moves.size() > arrowsShown ? arrows.left(arrowsShown - 1) + u'…' : arrows;
}

} // namespace

EditorPage::EditorPage(PageHost& host, QWidget* parent)
    : MapWorkshop(parent), m_ui(std::make_unique<Ui::EditorPanel>()), m_host(host), m_stars(host.records()),
      m_inspector(host.newChance()), m_files(m_document, fileKind(), *this), m_brushes(new BrushBar(this)),
      m_board(new EditorBoard(this)), m_strip(new tilt::LevelList(this)) {
    m_ui->setupUi(controls());
    setUpActions();
    setUpPackActions();
    setUpSizeBoxes();

    connect(m_board, &EditorBoard::strokeBegan, &m_document, &MapDocument::beginStroke);
    connect(m_board, &EditorBoard::strokeContinued, &m_document, &MapDocument::continueStroke);
    connect(m_board, &EditorBoard::strokeEnded, &m_document, &MapDocument::endGesture);
    connect(&m_document, &MapDocument::edited, this, &EditorPage::jumpToModel);
    connect(&m_document, &MapDocument::selected, this, &EditorPage::jumpToModel);
    connect(&m_document, &MapDocument::linkChanged, this, &EditorPage::refresh);
    connect(m_brushes, &BrushBar::chosen, m_board, &EditorBoard::setBrush);
    connect(m_strip, &tilt::LevelList::chosen, this, [this](int row) {
        focusBoard(); // first, so that a syllable being composed goes to the title it was meant for
        m_document.select(row);
    });
    connect(&m_lengths, &tilt::LengthBook::learned, this, [this] { m_strip->viewport()->update(); });
    connect(m_board, &EditorBoard::strokeBegan, this, [] { playSound(Sound::Place); });
    connect(&m_import, &tilt::MapImport::failed, this, &GamePage::say);
    connect(&m_inspector, &Inspector::learned, this, &EditorPage::refresh);
    connect(&m_inspector, &Inspector::searchEnded, this, &EditorPage::takeHarder);
    connect(m_board, &EditorBoard::strokeBegan, &playback(), &Playback::finish);
    m_brushes->choose(tilt::Cell::Wall);
    setUp(m_document, buildStage());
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
    m_strip->setShape(tilt::LevelList::Shape::Strip);
    content->setFocusProxy(m_board);
    stage().setLighting(tilt::colours::lighting);
    stage().setMessagePlace(content, Qt::AlignBottom | Qt::AlignRight);
    return content;
}

void EditorPage::setUpActions() {
    offer(m_ui->newAction, nullptr, [this] { m_files.onceSafeToReplace([this] { m_document.clear(); }); });
    offer(m_ui->saveAction, nullptr, [this] {
        focusBoard(); // takes in a syllable of the title that is being composed
        m_files.save();
    });
    offer(m_ui->saveAsAction, nullptr, [this] { m_files.saveAs(); });
    offer(m_ui->copyAction, nullptr, [this] {
        QGuiApplication::clipboard()->setText(tilt::writeMaps({{m_document.map(), m_document.level().title}}));
    });
    offer(m_ui->shareAction, nullptr, [this] { QGuiApplication::clipboard()->setText(m_document.map().shareCode()); });
    offer(m_ui->pasteAction, nullptr,
          [this] { m_import.fromClipboard([this](const QList<Level>& levels) { takeMaps(levels); }); });
    offer(m_ui->numbersAction, nullptr, [this] { enterNumbers(); });
    offer(m_ui->playAction, m_ui->playButton, [this] {
        m_host.showPage<tilt::TiltPage>([this](tilt::TiltPage& page) {
            page.tryOut(m_document.levels(), m_document.currentIndex(), QFileInfo(m_document.link().path).fileName());
        });
    });
    offer(m_ui->solutionAction, m_ui->solutionButton, [this] {
        if (playback().isIdle())
            playSolution();
        else
            playback().finish();
    });
    offer(m_ui->harderAction, m_ui->harderButton, [this] {
        playback().finish();
        if (m_inspector.isSearching())
            m_inspector.stopSearch();
        else
            m_inspector.startSearch();
    });
    offer(m_ui->idleAction, nullptr, [this] { refresh(); });
    m_ui->idleAction->setChecked(true);
    setIcons({{"undoButton", Icon::Undo, [] { return tr("Undo"); }, undoAction()},
              {"redoButton", Icon::Redo, [] { return tr("Redo"); }, redoAction()},
              {"saveButton", Icon::Save, [] { return tr("Save"); }, m_ui->saveAction},
              {"openButton", Icon::Open, [] { return tr("Open"); }, openAction()}},
             {m_ui->newAction, m_ui->saveAsAction, nullptr, m_ui->addAction, m_ui->turnAction, m_ui->mirrorAction,
              m_ui->numbersAction});

    addToMenu(Menu::FileNew, {m_ui->newAction});
    addToMenu(Menu::FileSave, {m_files.readAsAction(), nullptr, m_ui->saveAction, m_ui->saveAsAction});
    addToMenu(Menu::Edit, {nullptr, m_ui->copyAction, m_ui->shareAction, m_ui->pasteAction, m_ui->numbersAction});
    addToMenu(Menu::Game, {m_ui->playAction, m_ui->solutionAction, m_ui->harderAction, m_ui->idleAction});
}

void EditorPage::setUpPackActions() {
    const auto add = [this](const Level& level) {
        if (!m_document.add(level))
            refuseMoreMaps();
    };
    offer(m_ui->turnAction, nullptr, [this] { m_document.setMap(m_document.map().turnedClockwise()); });
    offer(m_ui->mirrorAction, nullptr, [this] { m_document.setMap(m_document.map().mirrored()); });
    offer(m_ui->addAction, nullptr, [this, add] { add({tilt::Map(m_document.map().size())}); });
    offer(m_ui->duplicateAction, nullptr, [this, add] { add({m_document.map(), m_document.level().title}); });
    offer(m_ui->earlierAction, nullptr, [this] { m_document.moveCurrent(-1); });
    offer(m_ui->laterAction, nullptr, [this] { m_document.moveCurrent(1); });
    offer(m_ui->deleteAction, nullptr, [this] { m_document.removeCurrent(); });
    offer(m_ui->renameAction, nullptr, [this] { m_ui->titleEdit->setFocus(Qt::ShortcutFocusReason); });
    connect(m_ui->titleEdit, &QLineEdit::textEdited, &m_document, &MapDocument::rename);
    connect(m_ui->titleEdit, &QLineEdit::editingFinished, &m_document, &MapDocument::endGesture);
    connect(m_ui->titleEdit, &QLineEdit::returnPressed, this, &GamePage::focusBoard);
    m_ui->titleEdit->setAcceptDrops(false);
    m_ui->titleEdit->setMaxLength(tilt::largestMapFile); // a shorter field would cut a title that a file can hold
    m_ui->earlierAction->setAutoRepeat(true);
    m_ui->laterAction->setAutoRepeat(true);

    const QList<QAction*> ofMap{m_ui->turnAction, m_ui->mirrorAction};
    const QList<QAction*> ofPack{m_ui->addAction,     m_ui->duplicateAction, m_ui->renameAction,
                                 m_ui->earlierAction, m_ui->laterAction,     m_ui->deleteAction};

    for (const QList<QAction*>& group : {ofMap, ofPack}) {

        addToMenu(Menu::Edit, QList<QAction*>{nullptr} + group);
    }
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
    if (hardest)
        m_document.setMap(hardest->map);
    else
        notice().say({Tone::Info, [] { return tr("No harder map was found. Fewer pieces make the search faster."); }});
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

QString EditorPage::nameOfMap(int index) const {
    if (const QString& title = m_document.levels()[index].title; !title.isEmpty())
        return title;
    if (m_document.levels().size() > 1)
        return tr("Map %1").arg(index + 1);
    return m_document.link().path.isEmpty() ? m_files.name() : QFileInfo(m_document.link().path).completeBaseName();
}

QString EditorPage::undoText() const {
    return tr("&Undo", "an edit");
}

void EditorPage::retranslate() {
    m_ui->retranslateUi(controls());
    m_brushes->retranslate();
    m_files.retranslate();
    m_strip->setAccessibleName(tr("Maps in this file"));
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
    m_strip->setItems(static_cast<int>(m_document.levels().size()), [this](int row) {
        const tilt::Map& drawn = m_document.levels()[row].map;
        const tilt::Remark remark = tilt::remarkOn(drawn, m_lengths);
        return tilt::LevelList::Item{drawn, nameOfMap(row), remark.text, remark.isFault};
    });
    m_strip->setChosen(m_document.currentIndex());
}

void EditorPage::updateControls() {
    const tilt::Map& map = m_document.map();
    const QString file = shortened(m_files.name(), 20);
    setHeading({m_document.isUnsaved() ? tr("%1 · not saved").arg(file) : file,
                shortened(nameOfMap(m_document.currentIndex()), 20)});
    const bool searching = m_inspector.isSearching();
    const std::optional<tilt::Solution>& solution = m_inspector.solution();
    m_board->showMap(m_inspector.hardest() ? m_inspector.hardest()->map : map);
    m_board->showIdle(m_ui->idleAction->isChecked() && !searching ? m_inspector.idleCells() : QList<int>());
    updateVerdict();

    m_ui->playAction->setEnabled(!tilt::flawOf(map) && !searching);
    m_ui->solutionAction->setEnabled(solution && solution->length() && !searching);
    m_ui->solutionAction->setChecked(!playback().isIdle());
    m_ui->solutionButton->setText(playback().isIdle() ? tr("Show solution") : tr("Stop"));
    m_ui->harderAction->setEnabled(solution && solution->verdict != tilt::Solution::Verdict::Unknown);
    m_ui->harderAction->setChecked(searching);
    m_ui->harderButton->setText(searching ? tr("Stop") : tr("Make it harder"));
    m_ui->harderProgress->setVisible(searching);
    m_ui->harderProgress->setMaximum(Inspector::searchTicks);
    m_ui->harderProgress->setValue(m_inspector.ticksSearched());
    m_ui->earlierAction->setEnabled(m_document.currentIndex() > 0);
    m_ui->laterAction->setEnabled(m_document.currentIndex() + 1 < m_document.levels().size());
    m_ui->deleteAction->setEnabled(m_document.levels().size() > 1);
}

void EditorPage::updateVerdict() {
    const std::optional<tilt::Solution>& solution = m_inspector.solution();
    StatusLabel& verdict = *m_ui->verdict;
    // Always two lines high, so that nothing below it jumps while one draws.
    verdict.setMinimumHeight(2 * fontMetrics().height() + scaled(20));
    if (const std::optional<tilt::Flaw> flaw = tilt::flawOf(m_document.map()))
        verdict.setStatus(Tone::Info, describe(*flaw));
    else if (!solution)
        verdict.setStatus(Tone::Info, tr("Checking…"));
    else if (m_inspector.isSearching())
        verdict.setStatus(Tone::Info,
                          tr("Searching. The best so far takes %n move(s).", nullptr,
                             m_inspector.hardest() ? m_inspector.hardest()->moves : solution->length().value_or(0)));
    else if (solution->length())
        verdict.setStatus(Tone::Good, tr("Solvable in %n move(s).", nullptr, *solution->length()) +
                                          (playback().isIdle() ? QString() : '\n' + arrowsOf(solution->moves)));
    else if (solution->verdict == tilt::Solution::Verdict::Unsolvable)
        verdict.setStatus(Tone::Bad, tr("Impossible: no order of tilts wins."));
    else
        verdict.setStatus(Tone::Info, tr("Too complex to check. Try fewer pieces."));
}

void EditorPage::keyPressEvent(QKeyEvent* event) {
    if (const auto brush = tilt::cellOfDigit(static_cast<char32_t>(event->key())))
        m_brushes->choose(*brush);
    else
        GamePage::keyPressEvent(event);
}

} // namespace madang::editor
