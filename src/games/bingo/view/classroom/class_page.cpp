#include "games/bingo/view/classroom/class_page.h"

#include "games/bingo/view/bingo_colours.h"
#include "games/bingo/view/classroom/card_sheets.h"
#include "games/bingo/view/classroom/pupils_dialog.h"
#include "games/bingo/view/dialogs/bingo_dialogs.h"
#include "games/bingo/words/bingo_words.h"
#include "ui_class_page.h"
#include "ui_sheet_options.h"
#include "widgets/documents/paper_dialog.h"
#include "widgets/page/dialogs.h"
#include "widgets/page/keys.h"
#include "widgets/page/messages/confetti.h"
#include "widgets/page/tab_order.h"
#include "widgets/sound/sound.h"
#include "widgets/style/scale.h"
#include "widgets/table/guest_notices.h"

namespace madang::bingo {
namespace {

DocumentFiles::Kind kindOf(const Classroom& classroom) {
    return {[] {
                return QList<FileType>{{classSetFilter(), "bingo"}};
            },
            [&classroom] { return classroom.set() ? classTitle(classroom.set()->title) : QString(); },
            [&classroom] { return classTitle(classroom.set()->title); }};
}

} // namespace

ClassPage::ClassPage(Classroom& classroom, KeptList& keptList, Room& room, const Chance& chance, QAction* classAction,
                     Page& tab)
    : Page(&tab), m_ui(std::make_unique<Ui::ClassPage>()), m_stage(new Stage(this)), m_content(new QWidget(this)),
      m_classroom(classroom), m_keptList(keptList), m_session(new ClassSession(classroom, room, this)),
      m_chance(chance), m_tab(tab), m_files(classroom, kindOf(classroom), tab), m_history(this) {
    hide(); // until the tab brings it to the front
    layOut();
    setUpActions(classAction);
    m_ui->check->follow(classroom, *m_session);
    connect(m_session, &Session::changed, this, &ClassPage::showRound);
    connect(&classroom, &Classroom::claimHeard, this, &ClassPage::showClaim);
    returnFocusAfterClicks(*this);
    m_files.retranslate();
    showRound();
    m_ui->check->check(classroom.cardsWith(ClaimVerdict::Waiting).value(0));
}

ClassPage::~ClassPage() = default;

void ClassPage::layOut() {
    m_ui->setupUi(m_content);
    m_ui->callArea->setFocusProxy(m_ui->caller);
    m_stage->setContent(m_ui->callArea);
    m_stage->setLighting(colours::classroomLighting);
    m_ui->row->insertWidget(0, m_stage, 1);
    m_content->setFocusProxy(m_stage);
    setHome(m_content, *m_stage);
    m_ui->checkPanel->setBackgroundRole(QPalette::Base);
    m_ui->checkPanel->setAutoFillBackground(true);
    followScale(this, [this] {
        m_ui->checkPanel->setFixedWidth(scaled(350));
        m_ui->checkColumn->setContentsMargins(QMargins() + scaled(18));
        m_ui->callRow->setSpacing(scaled(12));
        m_ui->callRow->setContentsMargins(scaled(60), 0, scaled(60), 0);
    });
}

void ClassPage::setUpActions(QAction* classAction) {
    offer(m_ui->saveAction, m_ui->saveSetButton, [this] { m_files.save(); });
    offer(m_ui->saveAsAction, nullptr, [this] { m_files.saveAs(); });
    offer(m_ui->printAction, m_ui->printSetButton, [this] { askToPrint(); });
    offer(m_history.undo(), m_ui->stepBackButton, [this] { m_classroom.undo(); });
    bind(m_ui->leaveButton, classAction);
    connect(m_ui->caller, &CallerBoard::nextRequested, this, &ClassPage::callNext);
    connect(m_ui->nextButton, &QPushButton::clicked, this, &ClassPage::callNext);
    connect(m_ui->showButton, &QPushButton::clicked, this,
            [this] { window()->setWindowState(window()->windowState() | Qt::WindowFullScreen); });
    connect(m_ui->pupilsButton, &QPushButton::clicked, this,
            [this] { openDialog(new PupilsDialog(m_classroom, *m_session, this)); });
    connect(m_ui->check, &CardCheck::changed, this, &ClassPage::showCaller);
    connect(m_ui->check, &CardCheck::confirmed, &m_classroom, &Classroom::honour);
    connect(m_ui->editSetButton, &QPushButton::clicked, this, &ClassPage::editSet);
    connect(m_ui->roundButton, &QPushButton::clicked, this, [this] {
        m_classroom.newRound();
        playSound(Sound::Cup);
    });
    addToMenu(Menu::FileSave, {nullptr, m_ui->saveAction, m_ui->saveAsAction, m_ui->printAction});
    addToMenu(Menu::Edit, {m_history.undo()});
    addToMenu(Menu::Game, {classAction});
}

std::optional<Page::DocumentTitle> ClassPage::document() const {
    return DocumentTitle{m_files.name(), m_classroom.hasUnsavedWork()};
}

void ClassPage::editSet() {
    askForClassSet(&m_tab, m_classroom.set(), m_keptList, m_chance.bits(), [this](const ClassSet& chosen) {
        if (m_classroom.set() && m_classroom.set()->cards == chosen.cards && m_classroom.set()->pool == chosen.pool)
            m_classroom.amend(chosen.title, chosen.target);
        else
            m_files.onceSafeToReplace([this, chosen] { m_classroom.load(chosen); });
    });
}

void ClassPage::askToPrint() {
    auto* dialog = new PaperDialog(m_tab, tr("Print the cards"), m_files.exportPath("pdf"));
    Ui::SheetOptions form;
    form.setupUi(dialog->options());
    form.perPageBox->setCurrentIndex(1);
    dialog->setStatus(Tone::Good, describeLength(*m_classroom.set()));
    dialog->setPrintout([form, set = *m_classroom.set()] {
        return sheetsOf(set, {std::array{1, 2, 4}.at(form.perPageBox->currentIndex()), form.emptyBox->isChecked(),
                              form.callSheetBox->isChecked()});
    });
    openDialog(dialog);
}

void ClassPage::callNext() {
    // On the show, the same key first takes a card down, so that the class misses no call.
    const std::optional<Check> checked = m_ui->check->checked();
    m_ui->check->moveOn();
    if (window()->isFullScreen() && checked) {
        m_ui->check->check(0);
        if (checked->result != Check::Result::Waiting)
            return;
    }
    m_classroom.callNext();
    playSound(m_classroom.round().showsClue ? Sound::Word : Sound::Stamp);
}

void ClassPage::showRound() {
    if (!m_classroom.set())
        return;
    const ClassView round = m_classroom.view();
    m_ui->check->showRound();
    m_ui->nextButton->setText(round.isOver() ? tr("All have been called")
                              : round.clue   ? tr("Show the answer")
                                             : tr("Next call"));
    m_ui->nextButton->setEnabled(!round.isOver());
    m_ui->stepBackButton->setText(m_classroom.undoStep() == Model::Step::NewGame ? tr("Back to the last round")
                                                                                 : tr("Step back"));
    m_ui->roundButton->setEnabled(m_classroom.undoStep() == Model::Step::Move);
    m_ui->pupilsButton->setVisible(!m_session->room().guests().isEmpty());
    m_history.follow(m_classroom);
    m_stage->advise(m_session->arePhonesElsewhere() ? std::optional(noticeOfGuestsElsewhere(*m_session))
                                                    : std::nullopt);
}

void ClassPage::showCaller() {
    std::optional<CallerBoard::Show> show;
    if (window()->isFullScreen()) {
        const Room& room = m_session->room();
        show = {.signpost = room.signpost(),
                .pupils = static_cast<int>(std::ranges::count(room.guests(), false, &Guest::isAway))};
        if (const std::optional<Check> checked = m_ui->check->checked())
            show->spotlight.emplace(*checked, m_classroom, *m_session);
    }
    m_ui->caller->showRound(m_classroom.view(), show);
    if (m_ui->checkPanel->isHidden() == show.has_value())
        return;
    for (QWidget* control : QWidgetList{m_ui->checkPanel, m_ui->stepBackButton, m_ui->nextButton})
        control->setVisible(!show);
    m_stage->setFootKept(!show);
    focusBoard();
}

bool ClassPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::WindowStateChange)
        showRound();
    return false;
}

void ClassPage::showClaim(int number) {
    m_ui->check->check(number);
    const ClaimVerdict verdict = m_classroom.verdictOnCard(number);
    if (verdict == ClaimVerdict::Right)
        Confetti::shower(m_stage);
    playSound(verdict == ClaimVerdict::Right ? Sound::Win : verdict == ClaimVerdict::Wrong ? Sound::Bump : Sound::Star);
}

void ClassPage::changeEvent(QEvent* event) {
    Page::changeEvent(event);
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(m_content);
        m_files.retranslate();
        showRound();
    }
}

void ClassPage::keyPressEvent(QKeyEvent* event) {
    if (m_ui->check->isAncestorOf(focusWidget()) && isEnter(*event))
        return focusBoard();
    if (!m_ui->caller->hasFocus() || event->isAutoRepeat())
        return Page::keyPressEvent(event);
    const bool isCardNumber = m_ui->check->type(*event);
    if (isCardNumber)
        return;
    if (event->key() == Qt::Key_Escape && window()->isFullScreen() && m_ui->check->checked())
        m_ui->check->check(0);
    else if (isEnterOrSpace(*event) || event->key() == Qt::Key_Right || event->key() == Qt::Key_PageDown)
        callNext();
    else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_PageUp)
        m_classroom.undo();
    else
        event->ignore();
}

void ClassPage::showEvent(QShowEvent*) {
    window()->installEventFilter(this);
    m_session->setOnScreen(true);
}

void ClassPage::hideEvent(QHideEvent*) {
    window()->removeEventFilter(this);
    m_session->setOnScreen(false);
}

} // namespace madang::bingo
