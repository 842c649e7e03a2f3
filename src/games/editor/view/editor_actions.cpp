// The editor page's actions, and the menus that they stand in.
#include "games/editor/model/pack_solutions.h"
#include "games/editor/view/editor_board.h"
#include "games/editor/view/editor_page.h"
#include "ui_editor_panel.h"
#include "widgets/page/icon_row.h"

#include <QClipboard>
#include <QMenu>
#include <QMimeData>

namespace madang::editor {
namespace {

constexpr auto patchType = "application/x-madang-cells";

} // namespace

void EditorPage::setUpActions() {
    offer(m_ui->newAction, nullptr, [this] { m_files.onceSafeToReplace([this] { m_document.clear(); }); });
    offer(m_ui->saveAction, nullptr, [this] {
        focusBoard(); // takes in a syllable of the title that is being composed
        m_files.save();
    });
    offer(m_ui->saveAsAction, nullptr, [this] { m_files.saveAs(); });
    offer(m_ui->numbersAction, nullptr, [this] { enterNumbers(); });
    offer(m_ui->playAction, m_ui->playButton, [this] { play(); });
    offer(m_ui->solutionAction, m_ui->solutionButton, [this] {
        if (playback().isIdle())
            playSolution();
        else
            playback().finish();
    });
    offer(m_ui->difficultyAction, m_ui->difficultyButton, [this] { setUnfolded(m_ui->difficultyAction->isChecked()); });
    offer(m_ui->harderAction, m_ui->difficulty->longestButton(), [this] {
        playback().finish();
        if (m_inspector.isSearching())
            m_inspector.stopSearch();
        else
            m_inspector.startSearch();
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

void EditorPage::setUpPackActions() {
    offer(m_ui->addAction, nullptr, [this] { addMap({tilt::Map(m_document.map().size())}); });
    offer(m_ui->duplicateAction, nullptr, [this] { addMap({m_document.map(), m_document.level().title}); });
    offer(m_ui->earlierAction, nullptr, [this] { m_document.moveCurrent(-1); });
    offer(m_ui->laterAction, nullptr, [this] { m_document.moveCurrent(1); });
    offer(m_ui->deleteAction, nullptr, [this] { m_document.removeCurrent(); });
    offer(m_ui->sortAction, nullptr, [this] { sortByDifficulty(); });
    offer(m_ui->renameAction, nullptr, [this] {
        setUnfolded(false);
        m_ui->titleEdit->setFocus(Qt::ShortcutFocusReason);
    });
    m_ui->earlierAction->setAutoRepeat(true);
    m_ui->laterAction->setAutoRepeat(true);

    connect(m_ui->titleEdit, &QLineEdit::textEdited, &m_document, &MapDocument::rename);
    connect(m_ui->titleEdit, &QLineEdit::editingFinished, &m_document, &MapDocument::endGesture);
    connect(m_ui->titleEdit, &QLineEdit::returnPressed, this, &GamePage::focusBoard);
    m_ui->titleEdit->setAcceptDrops(false);
    m_ui->titleEdit->setMaxLength(tilt::largestMapFile); // a shorter field would cut a title that a file can hold

    // The focus goes first, so that a syllable being composed goes to the title it was meant for.
    connect(m_strip, &MapStrip::mapChosen, this, [this](int index) {
        focusBoard();
        m_document.select(index);
    });
    connect(m_strip, &MapStrip::addRequested, this, [this] {
        focusBoard();
        addMap({tilt::Map(m_document.map().size())}, static_cast<int>(m_document.levels().size()));
    });
    connect(m_strip, &MapStrip::moveRequested, this, [this](int from, int to) {
        focusBoard();
        m_document.select(from);
        m_document.moveCurrent(to - from);
        playSound(Sound::Page);
    });
}

void EditorPage::addMap(const tilt::Level& level, std::optional<int> place) {
    if (!m_document.add(level, place))
        return refuseMoreMaps();
    setUnfolded(false);
    m_board->resetCursor();
    playSound(Sound::Page);
}

void EditorPage::sortByDifficulty() {
    say({Tone::Info,
         [] { return tr("Sorting…"); },
         {{[] { return tr("Stop"); },
           [this] {
               m_sorting.cancel();
               refresh();
           }}}});
    m_sorting.start([levels = m_document.levels()](
                        const Job::Context& job) { return orderByDifficulty(solveEach(levels, job.cancelled)); },
                    [this, levels = m_document.levels()](const QList<int>& order) {
                        if (levels == m_document.levels()) {
                            m_document.reorder(order);
                            say({Tone::Good, [] { return tr("The easiest map now comes first."); }});
                        } else {
                            complain([] { return tr("The maps changed meanwhile, so they were not sorted."); });
                        }
                        refresh();
                    });
    refresh();
}

/// These act on what is marked, or else on the whole map.
void EditorPage::setUpSelectionActions() {
    offer(m_ui->copyAction, nullptr, [this] { copy(); });
    offer(m_ui->pasteAction, nullptr, [this] { paste(); });
    offer(m_ui->clearAction, nullptr, [this] { m_selection.clear(); });
    offer(m_ui->cutAction, nullptr, [this] {
        copy();
        m_selection.clear();
    });
    offer(m_ui->turnAction, nullptr, [this] {
        if (!m_selection.area())
            m_document.setMap(m_document.map().turnedClockwise());
        else if (!m_selection.turn())
            complain([] { return tr("This map has no room for that."); });
    });
    offer(m_ui->mirrorAction, nullptr, [this] {
        if (m_selection.area())
            m_selection.mirror();
        else
            m_document.setMap(m_document.map().mirrored());
    });
}

void EditorPage::copy() {
    if (!m_selection.area())
        return m_sharing.copyAsText();
    auto* copied = new QMimeData;
    copied->setText(m_selection.content().text());
    copied->setData(patchType, copied->text().toLatin1());
    QGuiApplication::clipboard()->setMimeData(copied);
    say({Tone::Good, [] { return tr("Copied. Mark a cell, and paste it there."); }});
}

void EditorPage::paste() {
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    const std::optional<Patch> patch =
        copied ? Patch::fromText(QString::fromLatin1(copied->data(patchType))) : std::nullopt;
    if (!patch)
        return m_import.fromClipboard([this](const QList<tilt::Level>& levels) { takeMaps(levels); });
    m_brushes->choose(Tool());
    if (!m_selection.paste(*patch, m_document.map().placeOf(m_board->cursorSpot())))
        complain([] { return tr("This map has no room for that."); });
}

void EditorPage::setUpSharingActions() {
    offer(m_ui->shareAction, nullptr, [this] { m_sharing.copyShareCode(); });
    offer(m_ui->packAction, nullptr, [this] { m_sharing.copyPack(); });
    offer(m_ui->copyPictureAction, nullptr, [this] { m_sharing.copyPicture(); });
    offer(m_ui->savePictureAction, nullptr, [this] { m_sharing.savePicture(); });
    offer(m_ui->printAction, nullptr, [this] { m_sharing.printWorksheet(); });
}

void EditorPage::setUpMenus() {
    using Actions = QList<QAction*>;
    const Actions line{nullptr};
    const Actions marked{m_ui->cutAction,   m_ui->copyAction, m_ui->pasteAction,
                         m_ui->clearAction, m_ui->turnAction, m_ui->mirrorAction};
    const Actions pack{m_ui->duplicateAction, m_ui->renameAction, m_ui->earlierAction,
                       m_ui->laterAction,     m_ui->deleteAction, m_ui->sortAction};
    const Actions sharing{m_ui->shareAction, m_ui->packAction, m_ui->copyPictureAction};

    addToMenu(Menu::FileNew, {m_ui->newAction});
    addToMenu(Menu::FileSave, {m_files.readAsAction(), nullptr, m_ui->saveAction, m_ui->saveAsAction,
                               m_ui->savePictureAction, m_ui->printAction});
    addToMenu(Menu::Edit, line + marked + Actions{m_ui->numbersAction} + line + sharing);
    addToMenu(Menu::Game, Actions{m_ui->playAction, m_ui->solutionAction, m_ui->difficultyAction, m_ui->harderAction,
                                  m_ui->idleAction, nullptr, m_ui->addAction} +
                              pack);
    setIcons({{"undoButton", Icon::Undo, [] { return tr("Undo"); }, undoAction()},
              {"redoButton", Icon::Redo, [] { return tr("Redo"); }, redoAction()},
              {"saveButton", Icon::Save, [] { return tr("Save"); }, m_ui->saveAction},
              {"printButton", Icon::Print, [] { return tr("Print"); }, m_ui->printAction}},
             Actions{m_ui->newAction, openAction(), m_ui->saveAsAction, nullptr} + sharing +
                 Actions{m_ui->savePictureAction, nullptr, m_ui->sortAction, m_ui->turnAction, m_ui->mirrorAction,
                         m_ui->numbersAction, m_ui->idleAction});

    auto* markedMenu = new QMenu(this);
    auto* packMenu = new QMenu(this);
    packMenu->setObjectName("packMenu");
    fillMenu(*markedMenu, marked);
    fillMenu(*packMenu, pack + line + sharing);
    connect(m_board, &EditorBoard::menuRequested, markedMenu, [markedMenu](QPoint at) { markedMenu->popup(at); });
    connect(m_strip, &MapStrip::menuRequested, packMenu, [packMenu](QPoint at) { packMenu->popup(at); });
}

} // namespace madang::editor
