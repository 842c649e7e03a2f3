#include "games/bridge/view/bridge_page.h"

#include "games/bridge/model/formats/board_writer.h"
#include "games/bridge/view/bridge_board.h"
#include "games/bridge/view/bridge_colours.h"
#include "games/bridge/view/deal_dialog.h"
#include "games/bridge/view/hand_records.h"
#include "games/bridge/view/set_chart.h"
#include "games/bridge/view/skipped_boards.h"
#include "ui_bridge_panel.h"
#include "widgets/page/dialogs.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

#include <QClipboard>
#include <QKeyEvent>

namespace madang::bridge {
namespace {

constexpr int dealingMs = 1300;

Notation notationOf(const Options& options) {
    return options.writesLetters ? Notation::Letters : Notation::Symbols;
}

} // namespace

BridgePage::BridgePage(Records& records, QWidget* parent)
    : GamePage(parent), m_ui(std::make_unique<Ui::BridgePanel>()), m_files(m_table, fileKind(), *this),
      m_board(new BridgeBoard(this)) {
    m_ui->setupUi(controls());
    stage().setLighting(colours::lighting);
    followScale(this, [this] { m_ui->tricks->setFixedHeight(scaled(116)); });
    setUpActions();
    setUpOptions();

    connect(&m_table, &BridgeTable::progressed, this, &BridgePage::refresh);
    connect(&m_table, &BridgeTable::pageTurned, this, &BridgePage::jumpToModel);
    connect(&m_table, &BridgeTable::pageTurned, this, [] { playSound(Sound::Page); });
    connect(&m_table, &BridgeTable::switched, this, [this] { m_afterAnalysis = {}; }); // it was for the other set
    connect(&m_table, &BridgeTable::dealt, this, [this, &records] {
        records.addToTally(setsTally, 1);
        records.addToTally(m_table.request().conditions == Conditions() ? freeBoardsTally : chosenBoardsTally,
                           static_cast<int>(m_table.boards().size()));
        playback().add({.motionMs = dealingMs,
                        .frame = [this](double time) { m_board->showDealing(time); },
                        .sound = Sound::Cards});
        refresh();
    });
    connect(&m_table, &BridgeTable::refused, this, [this](const Clash& clash) {
        complain([clash] { return describe(clash); });
        refresh();
    });
    connect(&m_table, &BridgeTable::boardsSkipped, this,
            [this](const QList<Skipped>& skipped) { say(noticeOfSkipped(skipped, this)); });
    connect(&m_table, &BridgeTable::linkChanged, this, &BridgePage::refresh);
    connect(&m_files, &DocumentFiles::progressed, this, &BridgePage::refresh);
    connect(m_board, &BridgeBoard::handTurned, this, &BridgePage::refresh);
    connect(m_ui->boardBox, &QSpinBox::valueChanged, this, [this](int place) { m_table.select(place - 1); });
    connect(m_ui->stopButton, &QPushButton::clicked, this, &BridgePage::stopWork);

    setUp(m_table, m_board);
}

BridgePage::~BridgePage() = default;

DocumentFiles::Kind BridgePage::fileKind() const {
    const auto types = [] {
        return QList<FileType>{{tr("PBN files (*.pbn)"), "pbn"},
                               {tr("LIN files, which hold no event or date (*.lin)"), "lin"}};
    };
    return {types, [] { return tr("Boards"); }, [this] { return m_table.board()->occasion.event; }, true};
}

std::optional<GamePage::DocumentTitle> BridgePage::document() const {
    return m_table.board() ? std::optional(DocumentTitle{m_files.name(), m_table.isUnsaved()}) : std::nullopt;
}

Printout BridgePage::handRecords() const {
    Printout records = handRecordsOf(m_table.boards(), notationOf(m_table.options()));
    records.paper = m_table.options().letterPaper ? QPageSize::Letter : QPageSize::A4;
    return records;
}

void BridgePage::paste() {
    m_pasting.start(
        [text = QGuiApplication::clipboard()->text()](const Job::Context&) { return readBoards(text); },
        [this](const BoardsRead& read) {
            if (read)
                m_table.load(*read);
            else
                complain([error = read.error()] { return tr("The text was not pasted. %1").arg(describe(error)); });
        });
}

void BridgePage::save() {
    // A file with par for only some of its boards would look finished.
    if (m_table.isAnalysing() || m_table.analysedCount() > 0)
        withTables([this] { m_files.saveAs(); });
    else
        m_files.saveAs();
}

void BridgePage::setUpActions() {
    offer(m_ui->dealAction, m_ui->dealButton, [this] { m_table.deal(m_table.request()); });
    offer(m_ui->requestAction, m_ui->requestButton, [this] { askForRequest(); });
    offer(m_ui->previousAction, m_ui->previousButton, [this] { m_table.select(m_table.currentIndex() - 1); });
    offer(m_ui->nextAction, m_ui->nextButton, [this] { m_table.select(m_table.currentIndex() + 1); });
    offer(m_ui->chartAction, nullptr, [this] { showSetChart(m_table.boards(), this); });
    offer(m_ui->saveAction, nullptr, [this] { save(); });
    offer(m_ui->printAction, nullptr, [this] { withTables([this] { print(*this, handRecords()); }); });
    offer(m_ui->pdfAction, nullptr,
          [this] { withTables([this] { saveAsPdf(*this, m_files.suggestedPath("pdf"), handRecords()); }); });
    offer(m_ui->copyAction, nullptr, [this] { copy(false); });
    offer(m_ui->copyPbnAction, nullptr, [this] { copy(true); });
    offer(m_ui->pasteAction, nullptr, [this] { paste(); });
    m_ui->previousAction->setAutoRepeat(true);
    m_ui->nextAction->setAutoRepeat(true);
    setIcons({undoIcon(),
              {"openButton", Icon::Open, [] { return tr("Open"); }, openAction()},
              {"saveButton", Icon::Save, [] { return tr("Save"); }, m_ui->saveAction},
              {"printButton", Icon::Print, [] { return tr("Print"); }, m_ui->printAction}},
             {m_ui->pdfAction, m_ui->chartAction, m_ui->lettersAction, nullptr, m_ui->copyAction, m_ui->copyPbnAction,
              m_ui->pasteAction, nullptr, redoAction()});

    addToMenu(Menu::FileSave, {m_files.readAsAction(), nullptr, m_ui->saveAction, nullptr, m_ui->printAction,
                               m_ui->pdfAction, m_ui->paperAction});
    addToMenu(Menu::Edit, {nullptr, m_ui->copyAction, m_ui->copyPbnAction, m_ui->pasteAction});
    addToMenu(Menu::Game, {m_ui->dealAction, m_ui->requestAction, m_ui->previousAction, m_ui->nextAction, nullptr,
                           m_ui->analyseAction, m_ui->hideAction, m_ui->lettersAction, m_ui->chartAction});
}

void BridgePage::setUpOptions() {
    offer(m_ui->analyseAction, m_ui->analyseBox, [this] {
        m_afterAnalysis = {};
        m_table.setOption(&Options::analyses, m_ui->analyseAction->isChecked());
    });
    offer(m_ui->hideAction, m_ui->hideBox, [this] {
        m_board->setPractice(m_ui->hideAction->isChecked());
        m_table.setOption(&Options::hidesHands, m_ui->hideAction->isChecked());
    });
    offer(m_ui->lettersAction, nullptr,
          [this] { m_table.setOption(&Options::writesLetters, m_ui->lettersAction->isChecked()); });
    offer(m_ui->paperAction, nullptr,
          [this] { m_table.setOption(&Options::letterPaper, m_ui->paperAction->isChecked()); });
}

void BridgePage::askForRequest() {
    auto* dialog = new DealDialog(m_table.request(), this);
    openDialog(dialog, [this, dialog] { m_table.deal(dialog->request()); });
}

void BridgePage::withTables(const std::function<void()>& output) {
    if (!m_table.canAnalyse() || m_table.analysedCount() == m_table.boards().size())
        return output();
    const auto analyseFirst = [this, output] {
        m_afterAnalysis = output;
        m_table.setOption(&Options::analyses, true);
    };
    askQuestion(this, tr("Analyse the boards first?"), tr("Only boards that have been analysed get a table and par."),
                {{tr("&Analyse first"), analyseFirst}, {tr("Go on &without"), output}});
}

void BridgePage::stopWork() {
    m_afterAnalysis = {};
    if (errands().isBusy())
        errands().stop();
    else if (m_files.isReading())
        m_files.stopReading();
    else if (m_table.isDealing())
        m_table.cancelDealing();
    else
        m_table.setOption(&Options::analyses, false);
    refresh();
}

void BridgePage::copy(bool asPbn) const {
    const Board& board = *m_table.board();
    QGuiApplication::clipboard()->setText(asPbn ? decodeBoardFile(writeBoards(BoardFormat::Pbn, {board})).text
                                                : diagramOf(board, notationOf(m_table.options())));
}

void BridgePage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (m_board->hasFocus() && isEnterOrSpace(*event) && !event->isAutoRepeat())
        m_ui->dealAction->trigger();
    else if (m_board->hasFocus() && (key == Qt::Key_Left || key == Qt::Key_Right))
        (key == Qt::Key_Left ? m_ui->previousAction : m_ui->nextAction)->trigger();
    else
        GamePage::keyPressEvent(event);
}

void BridgePage::retranslate() {
    m_ui->retranslateUi(controls());
    m_files.retranslate();
    m_board->setAccessibleName(tr("Bridge table"));
}

void BridgePage::showModel() {
    m_board->setPractice(m_table.options().hidesHands);
    m_board->showBoard(m_table.board() ? std::optional(*m_table.board()) : std::nullopt);
    const QSignalBlocker quiet(m_ui->boardBox);
    m_ui->boardBox->setMaximum(std::max(1, static_cast<int>(m_table.boards().size())));
    m_ui->boardBox->setValue(m_table.currentIndex() + 1);
}

void BridgePage::updateControls() {
    const Board* board = m_table.board();
    const int count = static_cast<int>(m_table.boards().size());
    const int index = m_table.currentIndex();
    const Options& options = m_table.options();
    QString about =
        m_table.request().conditions == Conditions() ? tr("Any deal can come up.") : tr("Deals meet your conditions.");
    if (!m_table.link().path.isEmpty())
        about = shortened(m_files.name(), 28);
    if (board && !board->occasion.event.isEmpty())
        about = shortened(board->occasion.event, 20) + "  " + board->occasion.date.left(10);
    setHeading({about, !board                                    ? tr("Ready to deal")
                       : count > 1 && board->number == index + 1 ? tr("Board %1 of %2").arg(board->number).arg(count)
                                                                 : titleOf(*board)});

    m_board->setNotation(notationOf(options));
    m_ui->pager->setVisible(count > 1);
    m_ui->previousAction->setEnabled(index > 0);
    m_ui->nextAction->setEnabled(index + 1 < count);
    for (QAction* action : {m_ui->saveAction, m_ui->printAction, m_ui->pdfAction})
        action->setEnabled(board);
    m_ui->copyAction->setEnabled(board);
    m_ui->copyPbnAction->setEnabled(board);
    // The chart of a single board would give its hidden figures away.
    m_ui->chartAction->setEnabled(count > 1 || (board && m_board->showsAllHands()));
    m_ui->analyseAction->setChecked(options.analyses);
    m_ui->analyseBox->setChecked(options.analyses);
    m_ui->hideAction->setChecked(options.hidesHands);
    m_ui->hideBox->setChecked(options.hidesHands);
    m_ui->lettersAction->setChecked(options.writesLetters);
    m_ui->paperAction->setChecked(options.letterPaper);
    updateAnalysis();
    updateProgress();
    if (m_afterAnalysis && m_table.analysedCount() == count) {
        const std::function<void()> output = m_afterAnalysis;
        m_afterAnalysis = {};
        output();
    }
}

void BridgePage::updateAnalysis() {
    const Board* board = m_table.board();
    const Notation notation = notationOf(m_table.options());
    const bool wanted = m_table.options().analyses && playback().isIdle();
    const bool shown = wanted && board && board->analysis && m_board->showsAllHands();
    QString words;
    if (shown)
        words = parText(*board->analysis, notation);
    else if (wanted && !m_table.canAnalyse())
        words = describeMissingDds();
    else if (wanted && board && !m_board->showsAllHands())
        words = tr("The analysis shows once all four hands are face up.");
    else if (wanted && m_table.failureOfBoard())
        words = describe(*m_table.failureOfBoard());
    m_ui->parLabel->setText(words);
    m_ui->parLabel->setVisible(!words.isEmpty());

    m_ui->tricks->setVisible(shown);
    QStringList spoken;
    for (int row = 0; shown && row < 4; ++row) {
        for (const Strain strain : allStrains)
            spoken << QString("%1 %2 %3")
                          .arg(nameOf(allSeats.at(row)), signOf(strain, notation))
                          .arg(board->analysis->tricksOf(allSeats.at(row), strain));
    }
    m_ui->tricks->setAccessibleDescription(spoken.join(", "));
    if (shown) {
        m_ui->tricks->setPaint([analysis = *board->analysis, notation](QPainter& painter, const QRectF& rect) {
            paintTricks(painter, rect, analysis, notation, theme().text, theme().bad.ink);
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
    } else if (m_table.isDealing()) {
        doing = tr("Dealing…");
    } else if (m_table.isAnalysing()) {
        done = m_table.analysedCount();
        total = static_cast<int>(m_table.boards().size());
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
