// What the Bridge tab's actions do, and where they are offered.

#include "games/bridge/model/formats/board_writer.h"
#include "games/bridge/model/set/board_edits.h"
#include "games/bridge/view/bridge_page.h"
#include "games/bridge/view/paper/hand_records.h"
#include "games/bridge/view/paper/print_options.h"
#include "games/bridge/view/set/deal_dialog.h"
#include "games/bridge/view/set/details_dialog.h"
#include "games/bridge/view/set/set_chart.h"
#include "ui_bridge_panel.h"
#include "ui_bridge_stage.h"
#include "widgets/page/dialogs.h"
#include "widgets/page/icon_row.h"

#include "games/bridge/view/play/play_dialog.h"
#include <QClipboard>
#include <QMenu>

namespace madang::bridge {

void BridgePage::setUpDealing() {
    offer(m_ui->dealAction, m_ui->dealButton, [this] { dealNewSet(m_bridge.preferences().request()); });
    offer(m_ui->requestAction, m_ui->requestButton, [this] { askToDeal(Into::NewSet); });
    offer(m_ui->dealMoreAction, nullptr, [this] { askToDeal(Into::ThisSet); });
    offer(m_ui->pasteAction, nullptr, [this] { paste(Into::NewSet); });
    offer(m_ui->pasteMoreAction, nullptr, [this] { paste(Into::ThisSet); });
    offer(m_ui->openMoreAction, nullptr, [this] {
        m_files.askToAppend({tr("Bridge boards (*.pbn *.lin)"), tr("All files (*)")});
    });
    offer(m_ui->redealAction, nullptr, [this] { m_bridge.dealer().redeal(); });
    offer(m_ui->previousAction, nullptr,
          [this] { m_bridge.document().select(m_bridge.document().currentIndex() - 1); });
    offer(m_ui->nextAction, nullptr, [this] { m_bridge.document().select(m_bridge.document().currentIndex() + 1); });
    m_ui->previousAction->setAutoRepeat(true);
    m_ui->nextAction->setAutoRepeat(true);
}

void BridgePage::setUpPlay() {
    offer(m_ui->playAction, m_ui->playButton, [this] {
        PlayOptions options = m_bridge.play().options();
        if (options.mode != Mode::Minibridge)
            options = {Mode::Minibridge, Role::Declarer, options.level};
        if (m_bridge.document().board())
            m_bridge.play().play(*m_bridge.document().board(), m_bridge.document().currentIndex(), options);
        else
            m_bridge.play().playFresh(options);
    });
    connect(m_ui->resumeButton, &QPushButton::clicked, &m_bridge.play(), &PlayGame::resume);
    offer(m_ui->waysAction, m_ui->waysButton, [this] {
        askHowToPlay(m_bridge.play(), *m_bridge.document().board(), m_bridge.document().currentIndex(), this);
    });
}

void BridgePage::setUpEditing() {
    const auto editAll = [this](const std::function<void(Board&, int)>& change) {
        m_bridge.document().editBoards(0, m_bridge.document().boardCount() - 1, change);
    };
    const auto move = [this](int step) {
        m_bridge.document().moveBoard(m_bridge.document().currentIndex(), m_bridge.document().currentIndex() + step);
    };
    offer(m_ui->swapAction, nullptr, [this] {
        focusBoard();
        playback().finish();
        m_stage->diagram->startSwapping();
    });
    offer(m_ui->detailsAction, nullptr, [this] { askForDetails(m_bridge.document(), this); });
    offer(m_ui->turnAction, nullptr, [this] { m_bridge.document().editBoard([](Board& board) { turn(board, 1); }); });
    offer(m_ui->turnEachAction, nullptr, [this, editAll] {
        editAll([](Board& board, int index) { turn(board, (index + 4 - board.turns) % 4); });
        sayWithUndo([] { return tr("Each board was turned one seat further than the one before it."); });
    });
    offer(m_ui->earlierAction, nullptr, [move] { move(-1); });
    offer(m_ui->laterAction, nullptr, [move] { move(1); });
    offer(m_ui->deleteAction, nullptr, [this] { m_bridge.document().removeBoard(); });
    offer(m_ui->renumberAction, nullptr,
          [editAll] { editAll([](Board& board, int index) { board.number = index + 1; }); });
    offer(m_ui->restandardAction, nullptr, [this, editAll] {
        notice().clear();
        const QList<Board> before = m_bridge.document().boards();
        editAll([](Board& board, int index) { makeStandard(board, index + 1); });
        if (!notice().isVisible() &&
            !std::ranges::equal(before, m_bridge.document().boards(), {}, &Board::dealer, &Board::dealer))
            sayWithUndo([] { return tr("Some boards now have another dealer, so another hand speaks first."); });
    });
}

void BridgePage::setUpOutput() {
    const auto pdfPath = [this] { return m_files.suggestedPath("pdf"); };
    offer(m_ui->chartAction, nullptr, [this] { showSetChart(m_bridge.document().boards(), this); });
    offer(m_ui->saveAction, nullptr, [this] { save([this] { m_files.save(); }); });
    offer(m_ui->saveAsAction, nullptr, [this] { save([this] { m_files.saveAs(); }); });
    offer(m_ui->printAction, nullptr, [this, pdfPath] {
        afterAnalysis([this, pdfPath] { askToPrint(*this, m_bridge.document(), m_bridge.preferences(), pdfPath()); });
    });
    offer(m_ui->pdfAction, nullptr, [this, pdfPath] {
        afterAnalysis([this, pdfPath] {
            saveAsPdf(*this, pdfPath(), printoutOf(m_bridge.document().boards(), m_bridge.preferences().options()));
        });
    });
    offer(m_ui->copyAction, nullptr, [this] { copy(false); });
    offer(m_ui->copyPbnAction, nullptr, [this] { copy(true); });
    offer(m_ui->analyseAction, nullptr, [this] {
        m_bridge.analysis().stopAwaiting();
        m_bridge.preferences().setOption(&Options::analyses, m_ui->analyseAction->isChecked());
    });
    offer(m_ui->hideAction, nullptr, [this] {
        m_stage->diagram->setPractice(m_ui->hideAction->isChecked());
        m_bridge.preferences().setOption(&Options::hidesHands, m_ui->hideAction->isChecked());
    });
    offer(m_ui->lettersAction, nullptr,
          [this] { m_bridge.preferences().setOption(&Options::writesLetters, m_ui->lettersAction->isChecked()); });
    offer(m_ui->paperAction, nullptr,
          [this] { m_bridge.preferences().setOption(&Options::letterPaper, m_ui->paperAction->isChecked()); });
}

void BridgePage::setUpMenus() {
    using Actions = QList<QAction*>;
    const Actions adding{m_ui->dealMoreAction, m_ui->pasteMoreAction, m_ui->openMoreAction};
    const Actions editing{m_ui->detailsAction,  m_ui->swapAction,     m_ui->turnAction,      m_ui->redealAction,
                          m_ui->earlierAction,  m_ui->laterAction,    m_ui->deleteAction,    nullptr,
                          m_ui->turnEachAction, m_ui->renumberAction, m_ui->restandardAction};
    const Actions looking{m_ui->analyseAction, m_ui->hideAction, m_ui->lettersAction, m_ui->chartAction};
    const auto menuOf = [this](const Actions& actions) {
        auto* menu = new QMenu(this);
        fillMenu(*menu, actions);
        return menu;
    };
    const auto popUpUnder = [this](QAbstractButton* button, QMenu* menu) {
        connect(button, &QAbstractButton::clicked, this,
                [=] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    };
    QMenu* editMenu = menuOf(editing);
    popUpUnder(m_stage->addButton, menuOf(adding));
    popUpUnder(m_stage->editButton, editMenu);
    connect(m_stage->boardList, &QWidget::customContextMenuRequested, this,
            [this, editMenu](QPoint place) { editMenu->popup(m_stage->boardList->mapToGlobal(place)); });

    setIcons({{"undoButton", Icon::Undo, [] { return tr("Undo", "an edit"); }, undoAction()},
              {"redealButton", Icon::Restart, [] { return tr("Redeal"); }, m_ui->redealAction},
              {"saveButton", Icon::Save, [] { return tr("Save"); }, m_ui->saveAction},
              {"printButton", Icon::Print, [] { return tr("Print"); }, m_ui->printAction}},
             Actions{openAction(), m_ui->pdfAction, nullptr} + looking +
                 Actions{nullptr, m_ui->detailsAction, m_ui->copyAction, m_ui->copyPbnAction, m_ui->pasteAction,
                         nullptr, redoAction()});
    addToMenu(Menu::FileSave, {m_files.readAsAction(), nullptr, m_ui->saveAction, m_ui->saveAsAction, nullptr,
                               m_ui->printAction, m_ui->pdfAction, m_ui->paperAction});
    addToMenu(Menu::Edit,
              Actions{nullptr, m_ui->copyAction, m_ui->copyPbnAction, m_ui->pasteAction, nullptr} + editing);
    addToMenu(Menu::Game,
              Actions{m_ui->playAction, m_ui->waysAction, nullptr, m_ui->dealAction, m_ui->requestAction, nullptr} +
                  adding + Actions{nullptr, m_ui->previousAction, m_ui->nextAction, nullptr} + looking);
}

void BridgePage::updateActions() {
    const bool hasBoard = m_bridge.document().board() != nullptr;
    const int count = m_bridge.document().boardCount();
    const Options& options = m_bridge.preferences().options();
    for (QAction* action : {m_ui->saveAction, m_ui->waysAction, m_ui->saveAsAction, m_ui->printAction, m_ui->pdfAction,
                            m_ui->copyAction, m_ui->copyPbnAction, m_ui->detailsAction, m_ui->turnAction,
                            m_ui->redealAction, m_ui->deleteAction, m_ui->renumberAction, m_ui->restandardAction})
        action->setEnabled(hasBoard);
    for (QAction* action : {m_ui->previousAction, m_ui->earlierAction})
        action->setEnabled(m_bridge.document().currentIndex() > 0);
    for (QAction* action : {m_ui->nextAction, m_ui->laterAction})
        action->setEnabled(m_bridge.document().currentIndex() + 1 < count);
    m_ui->turnEachAction->setEnabled(count > 1);
    m_ui->swapAction->setEnabled(hasBoard && !options.hidesHands);
    // The chart of a single board would give its hidden figures away.
    m_ui->chartAction->setEnabled(count > 1 || (hasBoard && m_stage->diagram->showsAllHands()));
    m_stage->editButton->setEnabled(hasBoard);
    m_ui->dealButton->setVisible(!hasBoard);
    m_ui->playButton->setText(hasBoard ? tr("Play this board") : tr("Play Minibridge"));
    m_ui->playButton->setDefault(hasBoard);
    m_ui->resumeButton->setText(tr("Go on playing board %1").arg(m_bridge.play().board().number));
    m_ui->resumeButton->setVisible(!m_bridge.play().actors().isEmpty());
    m_ui->waysButton->setVisible(hasBoard);
    m_ui->analyseAction->setChecked(options.analyses);
    m_ui->hideAction->setChecked(options.hidesHands);
    m_ui->lettersAction->setChecked(options.writesLetters);
    m_ui->paperAction->setChecked(options.letterPaper);
}

void BridgePage::dealNewSet(const DealRequest& request) {
    m_replacesWork = m_bridge.document().isUnsaved() &&
                     (m_bridge.document().set().edited || m_bridge.document().boards().size() > 1);
    m_bridge.dealer().deal(request);
}

void BridgePage::askToDeal(Into into) {
    auto* dialog = new DealDialog(m_bridge.preferences(), into == Into::ThisSet && m_bridge.document().board(), this);
    openDialog(dialog, [this, dialog, into] {
        if (into == Into::NewSet)
            dealNewSet(dialog->request());
        else
            m_bridge.dealer().deal(dialog->request(), into);
    });
}

void BridgePage::paste(Into into) {
    const QString text = QGuiApplication::clipboard()->text();
    m_pasting.startOn(
        text.size(), [text](const Job::Context&) { return readBoards(text); },
        [this, into](const BoardsRead& read) {
            if (read)
                m_bridge.document().load(*read, into);
            else
                complain([error = read.error()] { return tr("The text was not pasted. %1").arg(describe(error)); });
        });
}

void BridgePage::copy(bool asPbn) const {
    const Board& board = *m_bridge.document().board();
    QGuiApplication::clipboard()->setText(asPbn ? decodeBoardFile(writeBoards(BoardFormat::Pbn, {board})).text
                                                : diagramOf(board, notationOf(m_bridge.preferences().options())));
}

void BridgePage::save(const std::function<void()>& write) {
    // A file with par for only some of its boards would look finished.
    if (m_bridge.analysis().isAnalysing() || m_bridge.analysis().settledCount() > 0)
        afterAnalysis(write);
    else
        write();
}

void BridgePage::afterAnalysis(const std::function<void()>& output) {
    if (!m_bridge.analysis().canAnalyse() || m_bridge.analysis().isDone())
        return output();
    const auto analyseFirst = [this, output] { m_bridge.analysis().analyseAllThen(output); };
    askQuestion(this, tr("Analyse the boards first?"), tr("Only boards that have been analysed get a table and par."),
                {{tr("&Analyse first"), analyseFirst}, {tr("Go on &without"), output}});
}

void BridgePage::stopWork() {
    m_bridge.analysis().stopAwaiting();
    if (errands().isBusy())
        errands().stop();
    else if (m_files.isReading())
        m_files.stopReading();
    else if (m_bridge.dealer().search())
        m_bridge.dealer().cancel();
    else
        m_bridge.preferences().setOption(&Options::analyses, false);
    refresh();
}

} // namespace madang::bridge
