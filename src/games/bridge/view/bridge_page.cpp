#include "games/bridge/view/bridge_page.h"

#include "games/bridge/view/auction/auction_dialog.h"
#include "games/bridge/view/bridge_colours.h"
#include "games/bridge/view/bridge_menus.h"
#include "games/bridge/view/play/play_page.h"
#include "games/bridge/view/set/details_dialog.h"
#include "games/bridge/view/set/set_chart.h"
#include "games/bridge/words/bidding_words.h"
#include "games/bridge/words/bridge_phones.h"
#include "games/bridge/words/set_words.h"
#include "ui_bridge_panel.h"
#include "ui_bridge_stage.h"
#include "widgets/style/scale.h"

#include <QKeyEvent>

namespace madang::bridge {
namespace {

constexpr int boardDealingMs = 1100;

} // namespace

BridgePage::BridgePage(const Chance& chance, Records& records, Cast& players, Room& guests, QWidget* parent)
    : GamePage(parent), m_ui(std::make_unique<Ui::BridgePanel>()), m_stage(std::make_unique<Ui::BridgeStage>()),
      m_content(new QWidget(this)), m_bridge(chance), m_intake(m_bridge, m_files, records, *this),
      m_table(std::make_unique<TableSession>(m_bridge.play(), players)) {
    welcomeGuests(*m_table, guests, m_bridge.play());
    m_ui->setupUi(panel().controls());
    history().setSteps(UndoActions::Steps::Edits);
    m_stage->setupUi(m_content);
    m_stage->boardList->follow(m_document, m_preferences);
    m_stage->boardList->viewport()->setAutoFillBackground(false);
    stage().setLighting(colours::lighting);
    followScale(this, [this] { m_stage->side->setFixedWidth(scaled(174)); });
    offerIntake();
    offerPlay();
    offerEditing();
    offerOutput();
    offerOptions();
    setUpMenus();
    followModel();

    connect(&m_files, &DocumentFiles::progressed, this, &BridgePage::refresh);
    connect(m_stage->diagram, &BridgeBoard::looksChanged, this, &BridgePage::refresh);
    connect(m_stage->diagram, &BridgeBoard::swapRequested, &m_editing, &SetEditing::swapInBoard);
    connect(m_stage->boardList, &BoardList::clicked, this, &BridgePage::focusBoard);
    connect(m_ui->stopButton, &QPushButton::clicked, this, &BridgePage::stopWork);
    setUp(m_bridge, m_content);
}

BridgePage::~BridgePage() = default;

void BridgePage::offerIntake() {
    offer(m_ui->dealAction, nullptr, [this] { m_intake.dealLikeTheLast(); });
    offer(m_ui->requestAction, m_ui->requestButton, [this] { m_intake.askToDeal(Into::NewSet); });
    offer(m_ui->dealMoreAction, nullptr, [this] { m_intake.askToDeal(Into::ThisSet); });
    offer(m_ui->pasteAction, nullptr, [this] { m_intake.paste(Into::NewSet); });
    offer(m_ui->pasteMoreAction, nullptr, [this] { m_intake.paste(Into::ThisSet); });
    offer(m_ui->openMoreAction, nullptr, [this] { m_intake.askToAddFile(); });
    offer(m_ui->redealAction, nullptr, [this] { m_bridge.dealer().redeal(noteMaker()); });
}

void BridgePage::offerPlay() {
    offer(m_ui->playAction, m_ui->playButton, [this] { m_launcher.playBoard(); });
    offer(m_ui->reviewAction, m_ui->reviewButton, [this] { m_launcher.reviewRecord(); });
    offer(m_ui->waysAction, m_ui->waysButton, [this] { m_launcher.askHow(); });
    connect(m_ui->resumeButton, &QPushButton::clicked, &m_bridge.play(), &PlayGame::resume);
    connect(m_stage->invitation, &Invitation::chosen, this, &BridgePage::takeOffer);
}

void BridgePage::takeOffer(Invitation::Offer offer) {
    switch (offer) {
    case Invitation::Offer::Minibridge: return m_launcher.playFresh(Mode::Minibridge);
    case Invitation::Offer::Bridge: return m_launcher.playFresh(Mode::Bridge);
    case Invitation::Offer::DealSet: return m_intake.dealLikeTheLast();
    case Invitation::Offer::Match: return m_launcher.askHow(Way::Match);
    case Invitation::Offer::Practice: return m_launcher.askHow(Way::Practice);
    case Invitation::Offer::Friends: emit inviteRequested();
    }
}

void BridgePage::seatGuests() {
    PlayGame& game = m_bridge.play();
    if (!game.hasBegun() || !game.options().takesGuests())
        m_launcher.playFresh(game.options().bids() ? Mode::Bridge : Mode::Minibridge);
    game.resume();
    m_playPage->seatGuests();
}

void BridgePage::offerEditing() {
    offer(m_ui->previousAction, nullptr, [this] { m_document.select(m_document.currentIndex() - 1); });
    offer(m_ui->nextAction, nullptr, [this] { m_document.select(m_document.currentIndex() + 1); });
    m_ui->previousAction->setAutoRepeat(true);
    m_ui->nextAction->setAutoRepeat(true);
    offer(m_ui->swapAction, nullptr, [this] {
        focusBoard();
        playback().finish();
        m_stage->diagram->startSwapping();
    });
    offer(m_ui->detailsAction, nullptr, [this] { askForDetails(m_document, this); });
    offer(m_ui->turnAction, nullptr, [this] { m_editing.turnBoard(); });
    offer(m_ui->turnEachAction, nullptr, [this] { m_editing.turnEach(); });
    offer(m_ui->earlierAction, nullptr, [this] { m_editing.moveBoard(-1); });
    offer(m_ui->laterAction, nullptr, [this] { m_editing.moveBoard(1); });
    offer(m_ui->deleteAction, nullptr, [this] { m_document.removeBoard(); });
    offer(m_ui->renumberAction, nullptr, [this] { m_editing.renumber(); });
    offer(m_ui->auctionAction, nullptr, [this] { askForAuction(m_document, noteMaker(), this); });
    offer(m_ui->fillAction, nullptr, [this] { m_bridge.dealer().fillAuctions(noteMaker()); });
    connect(&m_bridge.dealer(), &SetDealer::bid, &m_editing, &SetEditing::noteAuctionsFilled);
    connect(&m_bridge.dealer(), &SetDealer::bid, this, &BridgePage::refresh);
}

void BridgePage::offerOutput() {
    offer(m_ui->chartAction, nullptr, [this] { showSetChart(m_document.boards(), this); });
    offer(m_ui->saveAction, nullptr, [this] { m_output.save(); });
    offer(m_ui->saveAsAction, nullptr, [this] { m_output.saveAs(); });
    offer(m_ui->machineAction, nullptr, [this] { m_output.saveForMachine(); });
    offer(m_ui->printAction, nullptr, [this] { m_output.print(); });
    offer(m_ui->pdfAction, nullptr, [this] { m_output.savePdf(); });
    offer(m_ui->copyAction, nullptr, [this] { m_output.copyDiagram(); });
    offer(m_ui->copyPbnAction, nullptr, [this] { m_output.copyPbn(); });
}

void BridgePage::offerOptions() {
    offer(m_ui->analyseAction, nullptr, [this] {
        m_bridge.analysis().stopAwaiting();
        m_preferences.setOption(&Options::analyses, m_ui->analyseAction->isChecked());
    });
    offer(m_ui->hideAction, nullptr, [this] {
        m_stage->diagram->setPractice(m_ui->hideAction->isChecked());
        m_preferences.setOption(&Options::hidesHands, m_ui->hideAction->isChecked());
    });
    offer(m_ui->lettersAction, nullptr,
          [this] { m_preferences.setOption(&Options::writesLetters, m_ui->lettersAction->isChecked()); });
    offer(m_ui->paperAction, nullptr,
          [this] { m_preferences.setOption(&Options::letterPaper, m_ui->paperAction->isChecked()); });
}

void BridgePage::setUpMenus() {
    const BridgeMenus menus(*m_ui);
    addPopUps(menus, *m_stage, this);
    setIcons({{"undoButton", Icon::Undo, [] { return tr("Undo", "an edit"); }, history().undo()},
              {"redealButton", Icon::Restart, [] { return tr("Redeal"); }, m_ui->redealAction},
              {"saveButton", Icon::Save, [] { return tr("Save"); }, m_ui->saveAction},
              {"printButton", Icon::Print, [] { return tr("Print"); }, m_ui->printAction}},
             QList{openAction()} + menus.more + QList{history().redo()});
    addToMenu(Menu::FileSave, QList{m_files.readAsAction()} + menus.file);
    addToMenu(Menu::Edit, menus.edit);
    addToMenu(Menu::Game, menus.game);
}

void BridgePage::followModel() {
    connect(&m_bridge.play(), &PlayGame::openChanged, this, &BridgePage::followPlay);
    connect(&m_bridge.dealer(), &SetDealer::progressed, this, &BridgePage::refresh);
    connect(&m_bridge.analysis(), &AnalysisScheduler::progressed, this, &BridgePage::refresh);
    connect(&m_document, &SetDocument::linkChanged, this, &BridgePage::refresh);
    connect(&m_document, &SetDocument::pageTurned, this, [this] {
        jumpToModel();
        playSound(Sound::Page);
    });
    connect(&m_document, &SetDocument::edited, this, [this] {
        notice().clear(); // its Undo would now take back something else
        jumpToModel();
        playSound(Sound::Place);
    });
    connect(&m_bridge, &Model::rewound, &notice(), &NoticeBar::clear);
    connect(&m_bridge.dealer(), &SetDealer::refused, this, &BridgePage::refresh);
    connect(&m_bridge.dealer(), &SetDealer::dealt, this, [this] {
        playback().add({.motionMs = boardDealingMs,
                        .frame = [this](double time) { m_stage->diagram->showDealing(time); },
                        .sound = Sound::Cards});
        refresh();
    });
}

void BridgePage::followPlay() {
    const bool open = m_bridge.play().isOpen();
    if (open && !m_playPage)
        m_playPage = std::make_unique<PlayPage>(m_bridge, *m_table, m_launcher, this);
    showSubpage(open ? m_playPage.get() : nullptr);
    updateActions();
    updateProgress();
}

QString BridgePage::setName() const {
    return nameOfSet(m_document, m_files.name(), m_preferences.recipes());
}

NoteMaker BridgePage::noteMaker() const {
    return [words = BiddingWords(notationOf(m_preferences.options()))](const Meaning& meaning) {
        return words.noteOn(meaning);
    };
}

DocumentFiles::Kind BridgePage::fileKind() const {
    const auto types = [] {
        return QList<FileType>{{tr("PBN files (*.pbn)"), "pbn"},
                               {tr("LIN files, which hold no event or date (*.lin)"), "lin"}};
    };
    return {types, [] { return tr("Boards"); },
            [this] { return m_document.board() ? m_document.board()->occasion.event : QString(); }};
}

std::optional<Page::DocumentTitle> BridgePage::document() const {
    return m_document.board() ? std::optional(DocumentTitle{setName(), m_document.isUnsaved()}) : std::nullopt;
}

void BridgePage::keyPressEvent(QKeyEvent* event) {
    const QPoint step = m_stage->diagram->hasFocus() ? arrowOf(*event) : QPoint();
    if (m_stage->diagram->hasFocus() && isEnterOrSpace(*event) && !event->isAutoRepeat())
        m_ui->dealAction->trigger();
    else if (!step.isNull())
        (step.x() + step.y() < 0 ? m_ui->previousAction : m_ui->nextAction)->trigger();
    else
        GamePage::keyPressEvent(event);
}

void BridgePage::retranslate() {
    m_ui->retranslateUi(panel().controls());
    m_stage->retranslateUi(m_content);
    m_ui->facts->retranslate();
    m_files.retranslate();
}

std::optional<Notice> BridgePage::advice() const {
    if (!m_stage->diagram->isSwapping())
        return std::nullopt;
    return Notice{Tone::Info, [second = m_stage->diagram->hasPicked()] {
                      return second ? tr("Now choose the card to swap it with, in another hand. Esc cancels.")
                                    : tr("Choose a card with the arrows and Enter, or drag it onto another.");
                  }};
}

void BridgePage::showModel() {
    const bool hadFocus = m_content->hasFocus();
    const bool hasBoard = m_document.board() != nullptr;
    m_content->setFocusProxy(hasBoard ? static_cast<QWidget*>(m_stage->diagram) : m_stage->invitation);
    m_content->focusProxy()->show();
    if (hadFocus)
        focusBoard();
    m_stage->invitation->setVisible(!hasBoard);
    m_stage->diagram->setVisible(hasBoard);
    m_stage->side->setVisible(hasBoard);
    followPlay();
    m_stage->diagram->setPractice(m_preferences.options().hidesHands);
    m_stage->diagram->showBoard(m_document.board() ? std::optional(*m_document.board()) : std::nullopt);
}

void BridgePage::updateControls() {
    panel().setHeading({placeOf(m_document, m_files.name()), titleOf(m_document)});
    m_stage->countLabel->setText(tr("%n board(s)", nullptr, m_document.boardCount()));
    m_stage->boardList->showSet();
    m_stage->diagram->setNotation(notationOf(m_preferences.options()));
    m_ui->facts->showFacts(m_bridge,
                           {.showsAllHands = m_stage->diagram->showsAllHands(), .isDealing = !playback().isIdle()});
    updateActions();
    updateProgress();
}

void BridgePage::updateActions() {
    const bool hasBoard = m_document.board() != nullptr;
    const int count = m_document.boardCount();
    const Options& options = m_preferences.options();
    for (QAction* action :
         {m_ui->saveAction, m_ui->saveAsAction, m_ui->printAction, m_ui->pdfAction, m_ui->copyAction,
          m_ui->copyPbnAction, m_ui->detailsAction, m_ui->turnAction, m_ui->redealAction, m_ui->deleteAction,
          m_ui->renumberAction, m_ui->auctionAction, m_ui->fillAction, m_ui->machineAction})
        action->setEnabled(hasBoard);
    for (QAction* action : {m_ui->previousAction, m_ui->earlierAction})
        action->setEnabled(m_document.currentIndex() > 0);
    for (QAction* action : {m_ui->nextAction, m_ui->laterAction})
        action->setEnabled(m_document.currentIndex() + 1 < count);
    m_ui->turnEachAction->setEnabled(count > 1);
    m_ui->swapAction->setEnabled(hasBoard && !options.hidesHands);
    // The chart of a single board would give its hidden figures away.
    m_ui->chartAction->setEnabled(count > 1 || (hasBoard && m_stage->diagram->showsAllHands()));
    m_stage->editButton->setEnabled(hasBoard);
    m_ui->playButton->setText(m_launcher.describePlayBoard());
    m_ui->playButton->setVisible(hasBoard);
    m_ui->reviewAction->setEnabled(m_launcher.canReviewRecord());
    m_ui->reviewButton->setVisible(m_launcher.canReviewRecord());
    m_ui->playButton->setDefault(hasBoard);
    m_ui->resumeButton->setText(m_launcher.describeResume());
    m_ui->resumeButton->setVisible(!m_bridge.play().actors().isEmpty() || m_bridge.play().isInMatch());
    m_ui->waysButton->setVisible(hasBoard);
    m_ui->analyseAction->setChecked(options.analyses);
    m_ui->hideAction->setChecked(options.hidesHands);
    m_ui->lettersAction->setChecked(options.writesLetters);
    m_ui->paperAction->setChecked(options.letterPaper);
}

void BridgePage::updateProgress() {
    const WorkInHand::Progress progress = m_work.progress();
    m_ui->progressLabel->setText(progress.doing);
    m_ui->progressBar->setAccessibleName(progress.doing);
    m_ui->progressBar->setRange(0, std::max(1, progress.total));
    m_ui->progressBar->setValue(progress.done);
    m_ui->stopButton->setEnabled(m_work.canStop());
    m_ui->progressRow->setVisible(!progress.doing.isEmpty());
    // The panel is out of sight while a board is played.
    const bool floats = showsSubpage() && m_bridge.analysis().isAwaited();
    const Notice pending{
        Tone::Info, [this] { return describeWork(); }, {{[] { return tr("Stop"); }, [this] { stopWork(); }}}};
    if (m_playPage)
        m_playPage->showPendingWork(floats ? std::optional(pending) : std::nullopt);
}

void BridgePage::stopWork() {
    m_work.stop();
    refresh();
}

} // namespace madang::bridge
