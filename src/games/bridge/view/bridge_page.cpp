#include "games/bridge/view/bridge_page.h"

#include "core/words/shortened.h"
#include "games/bridge/model/set/board_edits.h"
#include "games/bridge/view/bridge_colours.h"
#include "games/bridge/view/paper/hand_records.h"
#include "games/bridge/view/set/skipped_boards.h"
#include "games/bridge/words/set_words.h"
#include "ui_bridge_panel.h"
#include "ui_bridge_stage.h"
#include "widgets/style/scale.h"

#include "games/bridge/view/play/play_page.h"
#include <QKeyEvent>

namespace madang::bridge {
namespace {

constexpr int boardDealingMs = 1100;
constexpr int longestNoteShown = 2000;

QString occasionOf(const Board& board) {
    return shortened(board.occasion.event, 20) + "  " + board.occasion.date.left(10);
}

void showText(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace

BridgePage::BridgePage(const Chance& chance, Records& records, Cast& players, QWidget* parent)
    : GamePage(parent), m_ui(std::make_unique<Ui::BridgePanel>()), m_stage(std::make_unique<Ui::BridgeStage>()),
      m_content(new QWidget(this)), m_bridge(chance), m_files(m_bridge.document(), fileKind(), *this), m_cast(players) {
    m_ui->setupUi(controls());
    m_stage->setupUi(m_content);
    m_stage->boardList->follow(m_bridge.document(), m_bridge.preferences());
    m_stage->side->setBackgroundRole(QPalette::Base);
    m_stage->side->setAutoFillBackground(true);
    m_content->setFocusProxy(m_stage->diagram);
    stage().setLighting(colours::lighting);
    stage().setMessagePlace(m_stage->diagram, Qt::AlignBottom);
    followScale(this, [this] {
        m_ui->tricks->setFixedHeight(scaled(128));
        m_stage->side->setFixedWidth(scaled(158));
    });
    setUpDealing();
    setUpPlay();
    setUpEditing();
    setUpOutput();
    setUpMenus();
    followModel(records);

    connect(&m_files, &DocumentFiles::progressed, this, &BridgePage::refresh);
    connect(m_stage->diagram, &BridgeBoard::looksChanged, this, &BridgePage::refresh);
    connect(m_stage->diagram, &BridgeBoard::swapRequested, this, [this](Card one, Card other) {
        m_bridge.document().editBoard([=](Board& board) { swapCards(board, one, other); });
    });
    connect(m_stage->boardList, &BoardList::clicked, this, &BridgePage::focusBoard);
    connect(m_ui->stopButton, &QPushButton::clicked, this, &BridgePage::stopWork);
    setUp(m_bridge, m_content);
}

BridgePage::~BridgePage() = default;

void BridgePage::followModel(Records& records) {
    connect(&m_bridge.play(), &PlayGame::openChanged, this, &BridgePage::followPlay);
    connect(&m_bridge.dealer(), &SetDealer::progressed, this, &BridgePage::refresh);
    connect(&m_bridge.analysis(), &AnalysisScheduler::progressed, this, &BridgePage::refresh);
    connect(&m_bridge.document(), &SetDocument::linkChanged, this, &BridgePage::refresh);
    connect(&m_bridge.document(), &SetDocument::pageTurned, this, [this] {
        jumpToModel();
        playSound(Sound::Page);
    });
    connect(&m_bridge.document(), &SetDocument::edited, this, [this] {
        notice().clear(); // its Undo would now take back something else
        jumpToModel();
        playSound(Sound::Place);
    });
    connect(&m_bridge, &Model::rewound, &notice(), &NoticeBar::clear);
    connect(&m_bridge.dealer(), &SetDealer::dealt, this, [this, &records](int count, const Brief& brief) {
        records.addToTally(brief.allowsAnyDeal() ? freeBoardsTally : chosenBoardsTally, count);
        if (!m_bridge.document().set().isEdit) {
            records.addToTally(setsTally, 1);
            if (m_replacesWork)
                sayWithUndo([] { return tr("This is a new set. Undo brings back the boards that were here."); });
        }
        playback().add({.motionMs = boardDealingMs,
                        .frame = [this](double time) { m_stage->diagram->showDealing(time); },
                        .sound = Sound::Cards});
        refresh();
    });
    connect(&m_bridge.dealer(), &SetDealer::refused, this, [this](const Clash& clash) {
        complain([clash] { return describe(clash); });
        refresh();
    });
    connect(&m_bridge.document(), &SetDocument::overfilled, this,
            [this] { complain([] { return describe(BoardFileError{BoardFileError::Kind::TooManyBoards}); }); });
    connect(&m_bridge.document(), &SetDocument::recordDropped, this, [this] {
        sayWithUndo(
            [] { return tr("What was recorded of the bidding or the play is no longer true, so it was dropped."); });
    });
    connect(&m_bridge.document(), &SetDocument::boardsSkipped, this,
            [this](const QList<Skipped>& skipped) { say(noticeOfSkipped(skipped, this)); });
}

void BridgePage::followPlay() {
    const bool open = m_bridge.play().isOpen();
    if (open && !m_playPage)
        m_playPage = std::make_unique<PlayPage>(m_bridge, m_cast, this);
    showScreen(open ? m_playPage.get() : nullptr);
    updateActions();
}

void BridgePage::sayWithUndo(const Phrase& text) {
    say({Tone::Info, text, {{[] { return tr("Undo", "an edit"); }, [this] { m_bridge.undo(); }}}});
}

DocumentFiles::Kind BridgePage::fileKind() const {
    const auto types = [] {
        return QList<FileType>{{tr("PBN files (*.pbn)"), "pbn"},
                               {tr("LIN files, which hold no event or date (*.lin)"), "lin"}};
    };
    return {types, [] { return tr("Boards"); },
            [this] { return m_bridge.document().board() ? m_bridge.document().board()->occasion.event : QString(); },
            true};
}

std::optional<GamePage::DocumentTitle> BridgePage::document() const {
    return m_bridge.document().board() ? std::optional(DocumentTitle{m_files.name(), m_bridge.document().isUnsaved()})
                                       : std::nullopt;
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
    m_ui->retranslateUi(controls());
    m_stage->retranslateUi(m_content);
    m_files.retranslate();
}

QString BridgePage::undoText() const {
    return tr("&Undo", "an edit");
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
    followPlay();
    m_stage->diagram->setPractice(m_bridge.preferences().options().hidesHands);
    m_stage->diagram->showBoard(m_bridge.document().board() ? std::optional(*m_bridge.document().board())
                                                            : std::nullopt);
}

void BridgePage::updateControls() {
    const Board* board = m_bridge.document().board();
    const int count = m_bridge.document().boardCount();
    if (board) {
        const QString name = shortened(m_files.name(), 22);
        QString place = m_bridge.document().isUnsaved() ? tr("%1 · not saved").arg(name) : name;
        if (m_bridge.document().link().path.isEmpty() && !board->occasion.event.isEmpty())
            place = occasionOf(*board);
        const bool inPlace = count > 1 && board->number == m_bridge.document().currentIndex() + 1;
        setHeading({place, inPlace ? tr("Board %1 of %2").arg(board->number).arg(count) : titleOf(*board)});
    } else {
        setHeading({tr("Bridge"), tr("Ready to deal")});
    }
    m_stage->countLabel->setText(tr("%n board(s)", nullptr, count));
    m_stage->boardList->showSet();
    m_stage->diagram->setNotation(notationOf(m_bridge.preferences().options()));
    updateActions();
    updateFacts();
    updateAnalysis();
    updateProgress();
}

void BridgePage::updateFacts() {
    const Board* board = m_bridge.document().board();
    const bool shown = board && m_stage->diagram->showsAllHands();
    const Provenance origin =
        board ? provenanceOf(m_bridge.document().set(), m_bridge.preferences().recipes()) : Provenance();
    m_ui->originWell->setVisible(!origin.title.isEmpty());
    m_ui->originTitle->setText(origin.title);
    showText(m_ui->originLines, shown ? origin.lines.join(' ') : QString());

    QStringList told;
    if (board && !board->occasion.event.isEmpty() && !m_bridge.document().link().path.isEmpty())
        told << occasionOf(*board);
    if (const Notation notation = notationOf(m_bridge.preferences().options()); shown)
        told << linesOf(board->record, notation) << explanationsOf(board->record, notation);
    showText(m_ui->recordLabel, told.join('\n').left(longestNoteShown));
    showText(m_ui->noteLabel, shown ? board->record.note.left(longestNoteShown) : QString());
}

void BridgePage::updateAnalysis() {
    const Board* board = m_bridge.document().board();
    const Notation notation = notationOf(m_bridge.preferences().options());
    const bool wanted = board && m_bridge.preferences().options().analyses && playback().isIdle();
    const bool shown = wanted && board->analysis && m_stage->diagram->showsAllHands();
    QString words;
    if (shown)
        words = plainParText(*board->analysis, notation);
    else if (wanted && !m_bridge.analysis().canAnalyse())
        words = describeMissingDds();
    else if (wanted && !m_stage->diagram->showsAllHands())
        words = tr("The analysis shows once all four hands are face up.");
    else if (wanted && m_bridge.analysis().failureOfCurrentBoard())
        words = describe(*m_bridge.analysis().failureOfCurrentBoard());
    showText(m_ui->parLabel, words);
    m_ui->parLabel->setToolTip(shown ? plainToolTip(parText(*board->analysis, notation)) : QString());
    m_ui->tricksCaption->setVisible(shown);
    m_ui->tricks->setVisible(shown);
    m_ui->tricks->setAccessibleDescription(shown ? spokenTricks(*board->analysis, notation) : QString());
    if (shown) {

        m_ui->tricks->setPaint([analysis = *board->analysis, notation](QPainter& painter, const QRectF& rect) {
            paintTricks(painter, rect, analysis, {notation, theme().text, theme().bad.ink}, theme().good.ground);
        });
    }
}

void BridgePage::updateProgress() {
    int done = 0;
    int total = 0;
    QString doing;
    if (errands().isBusy() || m_files.isReading()) {
        done = errands().progress().pagesDone;
        total = errands().progress().pageCount;
        doing = done < total ? tr("Page %1 of %2").arg(done + 1).arg(total) : tr("Working on the file…");
    } else if (const std::optional<SetDealer::Search> search = m_bridge.dealer().search()) {
        done = search->found;
        total = search->wanted;
        doing = search->seconds == 0
                    ? tr("Dealing…")
                    : tr("Such deals are rare: %1 of %2 found in %3 s").arg(done).arg(total).arg(search->seconds);
    } else if (m_bridge.analysis().isAnalysing()) {
        done = m_bridge.analysis().settledCount();
        total = m_bridge.document().boardCount();
        doing = tr("Analysed %1 of %2").arg(done).arg(total);
    }
    m_ui->progressLabel->setText(doing);
    m_ui->progressBar->setAccessibleName(doing);
    m_ui->progressBar->setRange(0, std::max(1, total));
    m_ui->progressBar->setValue(done);
    m_ui->stopButton->setEnabled(!errands().isBusy() || errands().progress().canStop);
    m_ui->progressRow->setVisible(!doing.isEmpty());
}

} // namespace madang::bridge
