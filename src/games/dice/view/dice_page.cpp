#include "games/dice/view/dice_page.h"

#include "games/dice/view/dice_words.h"
#include "ui_dice_panel.h"
#include "ui_dice_stage.h"
#include "widgets/page/dialogs.h"
#include "widgets/table/table_dialog.h"

#include <QCheckBox>

namespace madang::dice {
namespace {

constexpr int speechMs = 260;
constexpr int revealMs = 800;
constexpr int paymentMs = 650;
constexpr int shakeMs = 520;
constexpr int claimPauseMs = 600;
constexpr int resultPauseMs = 2600;
constexpr double fullBar = 2 * startingPoints;

LineChart pointsByRound(const DiceGame::Game& game, const QString& caption) {
    LineChart chart{caption, {}, {}, {}};
    int low = 0;
    int high = startingPoints + 5;
    for (int seat = 0; seat < game.setup.players.size(); ++seat) {
        chart.lines.append({SeatedPlayers::colour(seat), {}});
        for (int index = 0; index <= game.moveCount(); ++index) {
            const Position& position = game.positionBefore(index);
            if (!position.claim)
                chart.lines.last().values.append(position.points[seat]);
            low = std::min(low, position.points[seat]);
            high = std::max(high, position.points[seat]);
        }
    }
    for (const int level : {low, startingPoints, high})
        chart.gridlines.append({static_cast<double>(level), QString::number(level)});
    return chart;
}

} // namespace

DicePage::DicePage(const Chance& chance, QWidget* parent)
    : GamePage(parent), m_ui(std::make_unique<Ui::DicePanel>()), m_stage(std::make_unique<Ui::DiceStage>()),
      m_game(chance), m_board(new DiceBoard(this)), m_standings(new Standings(this)) {
    auto* stage = new QWidget(this);
    m_ui->setupUi(controls());
    m_stage->setupUi(stage);
    m_stage->boardLayout->addWidget(m_board);
    stage->setFocusProxy(m_board);
    banner().addDetails(m_standings);
    setUpActions();

    connect(&m_game, &DiceGame::happened, this, &DicePage::animate);
    connect(m_stage->firstButton, &QPushButton::clicked, this, &DicePage::pressFirst);
    connect(m_stage->secondButton, &QPushButton::clicked, this, &DicePage::pressSecond);
    connect(m_board, &DiceBoard::touched, &playback(), &Playback::finish);
    connect(m_board, &DiceBoard::selectionChanged, this, [this] { updateButtons(waitingFor()); });
    connect(m_board, &DiceBoard::peekChanged, this, [this](bool held) {
        if (std::exchange(m_peeking, held) != held)
            refresh();
    });
    setUp(m_game, stage);
}

DicePage::~DicePage() = default;

void DicePage::setUpActions() {
    offer(m_ui->newAction, m_ui->newButton, [this] { askForTable(); });
    offer(m_ui->againAction, nullptr, [this] { m_game.newGame(m_game.lastTable(), m_game.setup().rule); });
    offer(m_ui->skipAction, m_ui->skipButton, [this] { skipComputers(); });
    offer(m_ui->hintAction, m_ui->hintButton, [this] {
        m_hinting = true;
        m_game.noteHint();
        refresh();
    });
    bind(m_ui->undoButton, undoAction());
    addToMenu(Menu::Game, {m_ui->newAction, m_ui->againAction, nullptr, m_ui->hintAction, m_ui->skipAction});
}

void DicePage::askForTable() {
    auto* dialog = new TableDialog(m_game.lastTable(), Rules::mostSeats, TableDialog::Computers::HaveLevels, this);
    const QCheckBox* pays =
        dialog->addHouseRule(tr("House rule: a beaten claim pays"),
                             tr("When the believer rolls higher, the claimer pays the stake of that roll."),
                             m_game.setup().rule == BeatenClaim::Pays);
    openDialog(dialog, [this, dialog, pays] {
        m_game.newGame(dialog->players(), pays->isChecked() ? BeatenClaim::Pays : BeatenClaim::IsFree);
    });
}

DicePage::Wait DicePage::waitingFor() const {
    if (!playback().isIdle() || m_game.isComputersTurn())
        return Wait::Others;
    if (m_shown.isOver())
        return Wait::NewGame;
    if (m_shown.claim)
        return Wait::Answer;
    return screenIsShared() && !m_handedOver ? Wait::Handover : Wait::Claim;
}

void DicePage::pressFirst() {
    switch (waitingFor()) {
    case Wait::Others: return playback().finish();
    case Wait::NewGame: return banner().triggerMain();
    case Wait::Answer: return m_game.believe();
    case Wait::Handover:
        m_handedOver = true;
        focusBoard();
        return refresh();
    case Wait::Claim:
        if (m_board->selection())
            m_game.claim(*m_board->selection());
    }
}

void DicePage::pressSecond() {
    if (waitingFor() == Wait::Answer)
        m_game.doubt();
}

void DicePage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool answering = waitingFor() == Wait::Answer;

    const bool freshOnBoard = m_board->hasFocus() && !event->isAutoRepeat();
    if (freshOnBoard && answering &&
        (key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_1 || key == Qt::Key_2)) {
        m_leansToDoubt = key == Qt::Key_Right || key == Qt::Key_2;
        refresh();
    } else if (freshOnBoard && isEnterOrSpace(*event)) {
        if (answering && m_leansToDoubt)
            pressSecond();
        else
            pressFirst();
    } else {
        GamePage::keyPressEvent(event);
    }
}

void DicePage::hideEvent(QHideEvent* event) {
    GamePage::hideEvent(event);
    // Anyone may be at the screen by the time the tab is shown again.
    m_handedOver = false;
    refresh();
}

void DicePage::beginTurn(const Position& position) {
    m_shown = position;
    m_handedOver = m_peeking = m_hinting = m_leansToDoubt = false;
    m_board->showScene({seated(), position.claimer, position.claim});
    const bool seesRoll = !position.claim && !screenIsShared() && Rules::waitsForPerson(m_game.setup(), position);
    m_board->select(seesRoll ? std::optional(position.secret) : std::nullopt);
    showPoints(position, position, 1);
}

void DicePage::animate(const Event& event) {
    const auto log = [this, event] { m_ui->log->add([who = seated(), event] { return describeMove(who, event); }); };
    if (event.move.kind == Move::Kind::Claim) {
        playback().add({.motionMs = speechMs,
                        .pauseMs = m_game.isComputersTurn() ? claimPauseMs : 0,
                        .begin =
                            [this, event, log] {
                                beginTurn(event.after);
                                log();
                            },
                        .frame =
                            [this, event](double time) {
                                m_board->showScene({.seated = seated(),
                                                    .claimer = event.after.claimer,
                                                    .claim = event.after.claim,
                                                    .speech = time});
                            }});
    } else {
        playback().add({.begin = log});
        animateAnswer(event);
    }
    refresh();
}

void DicePage::animateAnswer(const Event& event) {
    const auto showAnswer = [this, event](double reveal, double payment) {
        m_board->showScene({.seated = seated(),
                            .claimer = event.before.claimer,
                            .claim = event.before.claim,
                            .answer = event,
                            .reveal = reveal,
                            .payment = payment});
        showPoints(event.before, event.after, payment);
    };
    playback().add(
        {.motionMs = revealMs,
         .frame = [showAnswer](double time) { showAnswer(time, 0); },
         .end = [this, event] { m_ui->log->add([who = seated(), event] { return describeResult(who, event); }); }});
    playback().add(
        {.motionMs = paymentMs, .pauseMs = resultPauseMs, .frame = [showAnswer](double time) { showAnswer(1, time); }});
    if (event.after.isOver()) {
        playback().add({.begin = [this, event] {
            m_shown = event.after;
            DiceBoard::Scene last = m_board->scene();
            last.isLast = true;
            m_board->showScene(last);
            if (personWon(m_game.setup().players, event.after.points))
                celebrate();
        }});
        return;
    }
    playback().add({.motionMs = shakeMs,
                    .begin =
                        [this, event] {
                            beginTurn(event.after);
                            refresh();
                        },
                    .frame =
                        [this, event](double time) {
                            m_board->showScene({.seated = seated(), .claimer = event.after.claimer, .shake = time});
                        }});
}

void DicePage::showPoints(const Position& from, const Position& to, double time) {
    QList<Scoreboard::Row> rows;
    for (int seat = 0; seat < from.points.size(); ++seat)
        rows.append({seat, from.points[seat] + (to.points[seat] - from.points[seat]) * time,
                     seat == from.toMove() && !from.isOver()});
    m_ui->scores->setRows(seated(), rows, fullBar);
}

void DicePage::retranslate() {
    m_ui->retranslateUi(controls());
    m_board->setAccessibleName(tr("Dice table"));
    if (!m_shown.points.isEmpty())
        showPoints(m_shown, m_shown, 1);
}

void DicePage::showModel() {
    QList<Phrase> log;
    for (int index = 0; index < m_game.game().moveCount(); ++index) {
        const Event event = m_game.eventAt(index);
        log.append([who = seated(), event] { return describeMove(who, event); });
        if (event.move.kind != Move::Kind::Claim)
            log.append([who = seated(), event] { return describeResult(who, event); });
    }
    m_ui->log->setEntries(log);
    beginTurn(m_game.position());
}

void DicePage::updateControls() {
    const Wait wait = waitingFor();
    QString advice;
    if (m_shown.claim)
        advice = tr("%n roll(s) in 36 beat %1.", nullptr, m_shown.claim->waysToBeat()).arg(m_shown.claim->number());
    else
        advice = wait == Wait::Claim ? tr("Claim any value, true or not.") : tr("Below 2 points, the game ends.");
    setHeading(wait == Wait::NewGame ? tr("Game over") : seated().turnOf(m_shown.toMove()), advice);

    m_ui->hintAction->setEnabled((wait == Wait::Claim || wait == Wait::Answer) && !m_hinting);
    m_ui->skipAction->setEnabled(wait == Wait::Others);
    updateTurn(wait);
    updateButtons(wait);
    updateEnding(wait);
}

/// The one place that decides whether the secret, or anything that depends on it, is on screen.
void DicePage::updateTurn(Wait wait) {
    DiceBoard::Turn turn{wait == Wait::Claim};
    if (turn.canClaim && (m_peeking || !screenIsShared()))
        turn.roll = m_shown.secret;
    if (turn.roll && m_hinting)
        turn.advice = strategyOf(PlayedBy::Expert, m_game.setup().rule).claims[m_shown.secret.rank()];

    if (wait == Wait::Handover)
        turn.prompt = tr("Pass to %1. Everyone else, look away.").arg(seated().object(m_shown.claimer));
    else if (wait == Wait::Claim)
        turn.prompt = turn.roll ? tr("Pick your claim on the ladder below.")
                                : tr("Hold Space, or hold the mouse on the cup, to look.");
    else if (wait == Wait::Answer)
        turn.prompt = tr("Believe it and try to roll as high, or lift the cup?");
    m_board->showTurn(turn);

    QString hint;
    if (m_hinting && wait == Wait::Claim) {
        hint = screenIsShared() ? tr("The Expert's chances show on the ladder while you look.")
                                : tr("The ladder shows how often the Expert makes each claim.");
    } else if (m_hinting && wait == Wait::Answer) {
        const int doubt = qRound(100 * strategyOf(PlayedBy::Expert, m_game.setup().rule).doubts[m_shown.claim->rank()]);
        hint = tr("The Expert believes this %1% of the time, and doubts it %2%.").arg(100 - doubt).arg(doubt);
    }
    m_ui->hintLabel->setStatus(Tone::Info, hint);
    m_ui->hintLabel->setVisible(!hint.isEmpty());
}

void DicePage::updateButtons(Wait wait) {
    const std::optional<Value> chosen = m_board->selection();
    QString first = tr("Continue");
    if (wait == Wait::Answer)
        first = tr("Believe, and roll");
    else if (wait == Wait::Handover)
        first = tr("I have the screen");
    else if (wait == Wait::Claim)
        first = chosen ? tr("Claim %1").arg(chosen->number()) : tr("Pick a claim");

    const bool doubting = wait == Wait::Answer && m_leansToDoubt;
    if (wait != Wait::Answer && (m_stage->firstButton->hasFocus() || m_stage->secondButton->hasFocus()))
        focusBoard();
    m_stage->firstButton->setText(first);
    m_stage->firstButton->setEnabled(wait == Wait::Claim
                                         ? chosen.has_value()
                                         : wait != Wait::NewGame && (wait != Wait::Others || !playback().isIdle()));
    m_stage->firstButton->setDefault(!doubting && wait != Wait::Others);
    m_stage->secondButton->setText(tr("Doubt: lift the cup"));
    m_stage->secondButton->setVisible(wait == Wait::Answer);
    m_stage->secondButton->setDefault(doubting);
}

void DicePage::updateEnding(Wait wait) {
    if (wait != Wait::NewGame) {
        m_standings->clear();
        return banner().setContent({});
    }
    const QList<int> places = placesOf(m_shown.points);
    m_standings->setResult(seated(), m_shown.points, fullBar, pointsByRound(m_game.game(), tr("Points by round")));
    banner().setContent(
        {{personWon(m_game.setup().players, m_shown.points) ? Tone::Good : Tone::Info,
          places.count(1) > 1 ? tr("A shared first place") : seated().victoryOf(static_cast<int>(places.indexOf(1))),
          tr("The most points win."),
          {tr("Play again"), m_ui->againAction}}});
}

} // namespace madang::dice
