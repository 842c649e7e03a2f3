#include "bingo/view/bingo_page.h"

#include "bingo/view/bingo_board.h"
#include "bingo/view/bingo_words.h"
#include "ui_bingo_panel.h"

namespace madang::bingo {
namespace {

constexpr int callMs = 380;

} // namespace

BingoPage::BingoPage(const Chance& chance, QWidget* parent)
    : GamePage(parent), m_ui(std::make_unique<Ui::BingoPanel>()), m_game(chance), m_board(new BingoBoard(this)) {
    m_ui->setupUi(controls());
    bind(m_ui->undoButton, undoAction());
    bind(m_ui->redoButton, redoAction());
    bind(m_ui->newButton, m_ui->newAction);
    addToMenu(Menu::Game, {m_ui->newAction});

    connect(m_ui->newAction, &QAction::triggered, &m_game, &BingoGame::newGame);
    connect(m_ui->levelBox, &QComboBox::activated, this, [this](int index) {
        m_game.setLevel(static_cast<Level>(index));
        refresh();
    });
    connect(m_board, &BingoBoard::numberChosen, this, &BingoPage::call);
    connect(&m_game, &BingoGame::called, this, &BingoPage::animate);
    setUp(m_game, m_board);
}

BingoPage::~BingoPage() = default;

void BingoPage::call(int number) {
    // Someone who calls ahead of the computer's beat is not made to wait for it.
    if (!m_game.position().called.contains(number))
        skipComputers();
    if (m_game.position().called.contains(number))
        m_refused = number;
    m_game.call(number);
    refresh();
}

void BingoPage::animate(const Call& made) {
    m_refused.reset();
    const Setup setup = m_game.setup();
    playback().add({.motionMs = callMs,
                    .begin = [this, setup, made] { m_ui->log->add([setup, made] { return describe(setup, made); }); },
                    .frame =
                        [this, setup, made](double time) {
                            m_board->showScene({setup, made.after, made, time});
                        },
                    .end =
                        [this, setup, made] {
                            if (outcomeOf(setup, made.after.called) == Outcome::PlayerWon)
                                celebrate();
                        }});
}

void BingoPage::retranslate() {
    m_ui->retranslateUi(controls());
    m_board->setAccessibleName(tr("Bingo cards"));
}

void BingoPage::showModel() {
    m_refused.reset();
    QList<Phrase> log;
    std::optional<Call> last;
    for (int index = 0; index < m_game.game().moveCount(); ++index) {
        last = m_game.callAt(index);
        log.append([setup = m_game.setup(), made = *last] { return describe(setup, made); });
    }
    m_ui->log->setEntries(log);
    m_board->showScene({m_game.setup(), m_game.position(), last});
}

void BingoPage::updateControls() {
    const BingoBoard::Scene& shown = m_board->scene();
    const std::optional<Banner::Content> end = ending();
    const QString goal = tr("The first to make %n line(s) wins.", nullptr, shown.setup.target);
    if (end)
        setHeading(tr("Game over"), goal);
    else if (shown.position.turn == Side::Computer)
        setHeading(tr("Computer's call"), goal);
    else
        setHeading(tr("Your call"), m_refused ? tr("Already called: %1. Pick another.").arg(*m_refused) : goal);

    m_ui->levelBox->setCurrentIndex(static_cast<int>(m_game.level()));
    m_ui->levelNote->setText(explain(m_game.level()));
    m_board->setComputerTitle(tr("Computer · %1").arg(nameOf(m_game.level())));
    banner().setContent(end);
}

std::optional<Banner::Content> BingoPage::ending() const {
    const BingoBoard::Scene& shown = m_board->scene();
    const Outcome outcome = outcomeOf(shown.setup, shown.position.called);
    if (outcome == Outcome::Playing || !playback().isIdle())
        return std::nullopt;
    const Tone tone = outcome == Outcome::PlayerWon ? Tone::Good : outcome == Outcome::Draw ? Tone::Info : Tone::Bad;
    return {{tone,
             describe(outcome),
             describeLines(shown.setup, shown.position.called),
             {tr("Play again"), m_ui->newAction}}};
}

} // namespace madang::bingo
