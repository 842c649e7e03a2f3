#include "games/dice/view/dice_page.h"

#include "games/dice/view/dice_colours.h"
#include "games/dice/words/dice_phones.h"
#include "games/dice/words/dice_words.h"
#include "ui_dice_panel.h"
#include "ui_dice_stage.h"
#include "ui_quick_game.h"
#include "widgets/page/dialogs.h"
#include "widgets/style/scale.h"
#include "widgets/table/characters.h"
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
constexpr int secondsPerRound = 12; ///< a guess at people's pace
constexpr double fullBar = 2 * startingPoints;

LineChart pointsByRound(const DiceGame& game, const SeatedPlayers& seated, const QString& caption) {
    LineChart chart{caption, {}, {}, {}};
    int low = 0;
    int high = startingPoints + 5;
    for (int seat = 0; seat < game.players().size(); ++seat) {
        chart.lines.append({colourOf(seated.character(seat)), {}});
        for (int moves = 0; moves <= game.moveCount(); ++moves) {
            const OpenPosition open = game.viewAfter(moves, Viewer::room()).open;
            if (!open.claim)
                chart.lines.last().values.append(open.points[seat]);
            low = std::min(low, open.points[seat]);
            high = std::max(high, open.points[seat]);
        }
    }
    for (const int level : {low, startingPoints, high})
        chart.gridlines.append({static_cast<double>(level), QString::number(level)});
    return chart;
}

} // namespace

DicePage::DicePage(const Chance& chance, Cast& players, Room& guests, QWidget* parent)
    : TablePage(parent), m_ui(std::make_unique<Ui::DicePanel>()), m_stage(std::make_unique<Ui::DiceStage>()),
      m_game(chance), m_table(m_game, players), m_board(new DiceBoard(this)) {
    auto* content = new QWidget(this);
    m_ui->setupUi(panel().controls());
    m_stage->setupUi(content);
    m_stage->boardLayout->addWidget(m_board);
    content->setFocusProxy(m_board);
    stage().setLighting(colours::lighting);

    offer(m_ui->hintAction, nullptr, [this] {
        m_hinting = true;
        m_game.noteHint();
        m_game.prepareExpert();
        refresh();
    });
    bind(m_ui->newButton, newAction());
    setIcons({hintIcon(m_ui->hintAction), skipIcon()}, {againAction(), history().undo(), history().redo()});
    addToMenu(Menu::Game, {newAction(), againAction(), nullptr, m_ui->hintAction, skipAction()});

    connect(m_stage->mainButton, &QPushButton::clicked, this, [this] {
        if (waitingFor() == Wait::Answer)
            choose({Choice::Kind::Believe});
        else
            goOn();
    });
    connect(m_stage->doubtButton, &QPushButton::clicked, this, [this] { choose({Choice::Kind::Doubt}); });
    connect(&m_game, &TurnModel::computerReady, this, &DicePage::refresh);
    // Always there, and as high as two lines, so that the table does not jump.
    QSizePolicy steady = m_stage->mainButton->sizePolicy();
    steady.setRetainSizeWhenHidden(true);
    m_stage->mainButton->setSizePolicy(steady);
    followScale(this, [this] {
        m_stage->mainButton->setFixedHeight(scaled(56));
        m_stage->doubtButton->setFixedHeight(scaled(56));
    });
    connect(m_board, &DiceBoard::touched, &playback(), &Playback::finish);
    connect(m_board, &DiceBoard::selectionChanged, this, &DicePage::updateButtons);
    connect(m_board, &DiceBoard::peekChanged, this,
            [this](bool looking) { m_table.setLooking(looking && !pressIsStale()); });
    welcomeGuests(m_table, guests, m_game);
    setUp(m_game, m_table, content, m_ui->log);
}

DicePage::~DicePage() = default;

std::optional<int> DicePage::claimsEach() const {
    const std::optional<int> rounds = m_game.view(Viewer::room()).open.lastRound;
    return rounds ? std::optional(*rounds / m_table.seated().size()) : std::nullopt;
}

void DicePage::choose(const Choice& choice) {
    if (m_table.personToAct() && !pressIsStale())
        m_game.noteLearnt(choice.kind == Choice::Kind::Claim ? Lesson::Claim : Lesson::Answer);
    answer(m_game, choice);
}

void DicePage::askForTable() {
    auto* dialog = new TableDialog(m_table, this);
    auto* form = new QWidget(dialog);
    Ui::QuickGame quick;
    quick.setupUi(form);
    quick.quickBox->setChecked(claimsEach().has_value());
    quick.claimsBox->setValue(claimsEach().value_or(quick.claimsBox->value()));
    const auto sayLength = [dialog, quick] {
        const int rounds = quick.claimsBox->value() * static_cast<int>(dialog->players().size());
        quick.lengthNote->setText(tr("A quick game takes about %n minute(s). A full one can take much longer.", nullptr,
                                     (rounds * secondsPerRound + 59) / 60));
    };
    connect(dialog, &TableDialog::playersChanged, form, sayLength);
    connect(quick.claimsBox, &QSpinBox::valueChanged, form, sayLength);
    connect(quick.claimsBox, &QSpinBox::valueChanged, form, [quick] { quick.quickBox->setChecked(true); });
    sayLength();
    dialog->addOptions(form);
    const QCheckBox* pays = dialog->addHouseRule(
        tr("House rule: roll higher than the claim to win points"),
        tr("If you believe a claim and then roll higher, the player who made it pays you what your roll is worth."),
        m_game.view(Viewer::room()).rule == BeatenClaim::Pays);
    openDialog(dialog, [this, dialog, pays, quick] {
        m_game.newGame(dialog->players(), pays->isChecked() ? BeatenClaim::Pays : BeatenClaim::IsFree,
                       quick.quickBox->isChecked() ? std::optional(quick.claimsBox->value()) : std::nullopt);
    });
}

DicePage::Wait DicePage::waitingFor() const {
    if (!m_table.personToAct())
        return m_table.isOver() ? Wait::NewGame : Wait::Others;
    if (m_shown.claim)
        return Wait::Answer;
    return m_table.needsHandOver() ? Wait::Handover : Wait::Claim;
}

/// Does what Enter does.
void DicePage::goOn() {
    switch (waitingFor()) {
    case Wait::Others: return playback().finish();
    case Wait::Handover:
        if (!pressIsStale())
            m_table.takeScreen();
        return focusBoard();
    case Wait::NewGame:
        if (!pressIsStale())
            stage().result().triggerMain();
        return;
    case Wait::Answer:
        if (m_leaning)
            choose({*m_leaning});
        return;
    case Wait::Claim:
        if (m_board->selection())
            choose({Choice::Kind::Claim, *m_board->selection()});
    }
}

void DicePage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool freshOnBoard = m_board->hasFocus() && !event->isAutoRepeat();
    const bool leans = key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_1 || key == Qt::Key_2;
    if (freshOnBoard && leans && waitingFor() == Wait::Answer) {
        m_leaning = key == Qt::Key_Right || key == Qt::Key_2 ? Choice::Kind::Doubt : Choice::Kind::Believe;
        updateButtons();
    } else if (freshOnBoard && (waitingFor() == Wait::NewGame ? isEnter(*event) : isEnterOrSpace(*event))) {
        goOn();
    } else {
        TablePage::keyPressEvent(event);
    }
}

QStringList DicePage::linesOf(int index) const {
    return describe(m_table.seated(), m_game.eventAt(index, Viewer::room()));
}

void DicePage::showView() {
    showOpen(m_game.view(Viewer::room()).open);
}

void DicePage::showOpen(const OpenPosition& open) {
    m_shown = open;
    m_board->showScene({m_table.seated(), open});
    showPoints(open, open, 1);
}

void DicePage::playEvent(int index) {
    const Event event = m_game.eventAt(index, Viewer::room());
    if (event.kind != Choice::Kind::Claim)
        return playAnswer(index, event);
    playback().add(
        {.motionMs = speechMs,
         .pauseMs = m_table.isComputersTurn() ? claimPauseMs : 0,
         .begin =
             [this, index, event] {
                 showOpen(event.after);
                 logEvent(index);
             },
         .frame = [this, open = event.after](
                      double time) { m_board->showScene({.seated = m_table.seated(), .open = open, .speech = time}); },
         .sound = Sound::Word});
}

void DicePage::playAnswer(int index, const Event& event) {
    const auto showAnswer = [this, event](double reveal, double payment) {
        m_board->showScene(
            {.seated = m_table.seated(), .open = event.before, .answer = event, .reveal = reveal, .payment = payment});
        showPoints(event.before, event.after, payment);
    };
    playback().add({.motionMs = revealMs,
                    .begin = [this, index] { logEvent(index, 1); },
                    .frame = [showAnswer](double time) { showAnswer(time, 0); },
                    .end = [this, index] { logEvent(index); },
                    .sound = event.kind == Choice::Kind::Doubt ? Sound::Whoosh : Sound::Dice});
    playback().add({.motionMs = paymentMs,
                    .pauseMs = resultPauseMs,
                    .frame = [showAnswer](double time) { showAnswer(1, time); },
                    .sound = event.claimersGain() == 0 ? std::nullopt : std::optional(Sound::Chips)});
    if (event.after.isOver()) {
        playback().add({.begin = [this, event] {
            m_shown = event.after;
            showPoints(m_shown, m_shown, 1);
        }});
        return;
    }
    playback().add({.motionMs = shakeMs,
                    .begin =
                        [this, event] {
                            showOpen(event.after);
                            m_game.noteLearnt(Lesson::Verdict);
                            refresh();
                        },
                    .frame =
                        [this, event](double time) {
                            m_board->showScene({.seated = m_table.seated(), .open = event.after, .shake = time});
                        },
                    .sound = Sound::Cup});
}

void DicePage::showPoints(const OpenPosition& from, const OpenPosition& to, double time) {
    QList<Scoreboard::Row> rows;
    for (int seat = 0; seat < from.points.size(); ++seat)
        rows.append({seat, from.points[seat] + (to.points[seat] - from.points[seat]) * time,
                     seat == from.toMove() && !from.isOver()});
    m_ui->scores->setRows(m_table.seated(), rows, fullBar);
}

void DicePage::retranslate() {
    TablePage::retranslate();
    m_ui->retranslateUi(panel().controls());
    m_board->setAccessibleName(tr("Dice table"));
    if (!m_shown.points.isEmpty())
        showPoints(m_shown, m_shown, 1);
}

void DicePage::updateControls() {
    TablePage::updateControls();
    const Wait wait = waitingFor();
    const View view = m_game.view(wait == Wait::Claim ? m_table.viewer() : Viewer::room());
    if (playback().isIdle() && m_preselectedFor != m_table.showing().question())
        preselect(view);

    QString task;
    if (m_shown.roundsPlayed == m_shown.lastRound)
        task = tr("That was the last round.");
    else if (m_shown.claim && !m_board->scene().answer)
        task = tr("Chance to reach %1: %2 in 36").arg(m_shown.claim->number()).arg(m_shown.claim->waysToReach());
    else
        task = wait == Wait::Claim ? tr("Claim any value, true or not.") : tr("Ends when anyone has under 2 points.");
    const int round = m_shown.roundsPlayed + (m_shown.isOver() ? 0 : 1);
    if (playback().isIdle() && !m_game.isHoldingBack()) // the tally knows of a win before it is shown
        m_ui->scores->setWins(m_game.wins());
    panel().setHeading(
        {m_shown.lastRound ? tr("Round %1 of %2").arg(round).arg(*m_shown.lastRound) : tr("Round %1").arg(round),
         wait == Wait::NewGame ? tr("Game over") : m_table.seated().turnOf(m_shown.toMove()), task});
    m_ui->hintAction->setEnabled((wait == Wait::Claim || wait == Wait::Answer) && !m_hinting);
    updateTurn(wait, view);
    updateButtons();
}

/// At a shared screen Enter gives no answer until one is picked, since the last player's finger may still be on it.
void DicePage::preselect(const View& view) {
    m_preselectedFor = m_table.showing().question();
    m_hinting = false;
    m_leaning = sharesScreen(m_game.players()) ? std::nullopt : std::optional(Choice::Kind::Believe);
    m_board->select(view.ownRoll);
}

void DicePage::updateTurn(Wait wait, const View& view) {
    DiceBoard::Turn turn{wait == Wait::Claim, view.ownRoll};
    if (turn.roll && m_hinting && m_game.expertFor(view))
        turn.advice = m_game.expertFor(view)->claims[turn.roll->rank()];

    if (wait == Wait::Handover)
        turn.prompt = tr("Hand over to %1. Everyone else, look away.").arg(m_table.seated().object(m_shown.claimer));
    else if (wait == Wait::Claim)
        turn.prompt = turn.roll ? tr("Pick your claim from the row below.")
                                : tr("Hold Space, or hold the mouse on the cup, to look.");
    else if (wait == Wait::Answer)
        turn.prompt = tr("Believe it and try to roll as high, or lift the cup?");
    m_board->showTurn(turn);
}

std::optional<Notice> DicePage::lesson() const {
    const Wait wait = waitingFor();
    if (wait == Wait::Claim && !m_game.hasLearnt(Lesson::Claim))
        return Notice{Tone::Info, [] {
                          return tr("Only you can see your dice. Claim what you have, or bluff with something higher.");
                      }};
    if (wait == Wait::Answer && !m_game.hasLearnt(Lesson::Answer))
        return Notice{
            Tone::Info,
            [] { return tr("Is it a bluff? Then lift the cup. If you believe it, you must roll as high yourself."); }};
    if (m_board->scene().answer && !m_game.hasLearnt(Lesson::Verdict))
        return Notice{Tone::Info,
                      [] { return tr("The loser pays in chips. The row below shows which value is higher."); }};
    return std::nullopt;
}

std::optional<Notice> DicePage::gameAdvice() const {
    const Wait wait = waitingFor();
    const Strategy* expert = m_hinting ? m_game.expertFor(m_game.view(Viewer::room())) : nullptr;
    if (m_hinting && !expert)
        return Notice{Tone::Info, [] { return tr("Thinking…"); }};
    if (m_hinting && wait == Wait::Claim) {
        return Notice{Tone::Info, [shared = sharesScreen(m_game.players())] {
                          return shared ? tr("Peek at your dice to see how often the Expert would make each claim.")
                                        : tr("Above each value: how often the Expert would claim it.");
                      }};
    }
    if (!expert || wait != Wait::Answer)
        return lesson();
    const int doubt = qRound(100 * expert->doubts[m_shown.claim->rank()]);
    return Notice{
        Tone::Info, [doubt] {
            return tr("The Expert believes this %1% of the time, and doubts it %2%.").arg(100 - doubt).arg(doubt);
        }};
}

void DicePage::updateButtons() {
    const Wait wait = waitingFor();
    const std::optional<Value> chosen = m_board->selection();
    const auto stakesOf = [&](Choice::Kind kind) {
        return wait == Wait::Answer ? '\n' + describeStakes(kind, *m_shown.claim, m_game.view(Viewer::room()).rule)
                                    : QString();
    };
    QString main = tr("Continue");
    if (wait == Wait::Answer)
        main = tr("Believe, and roll") + stakesOf(Choice::Kind::Believe);
    else if (wait == Wait::Handover)
        main = tr("I'm ready");
    else if (wait == Wait::Claim)
        main = chosen ? tr("Claim %1").arg(chosen->number()) : tr("Pick a claim");

    if (wait != Wait::Answer && (m_stage->mainButton->hasFocus() || m_stage->doubtButton->hasFocus()))
        focusBoard();
    m_stage->mainButton->setText(main);
    m_stage->mainButton->setVisible(wait != Wait::NewGame);
    m_stage->mainButton->setEnabled(wait == Wait::Claim
                                        ? chosen.has_value()
                                        : wait != Wait::NewGame && (wait != Wait::Others || !playback().isIdle()));
    m_stage->mainButton->setDefault(wait == Wait::Answer ? m_leaning == Choice::Kind::Believe : wait != Wait::Others);
    m_stage->doubtButton->setText(tr("Doubt: lift the cup") + stakesOf(Choice::Kind::Doubt));
    m_stage->doubtButton->setVisible(wait == Wait::Answer);
    m_stage->doubtButton->setDefault(wait == Wait::Answer && m_leaning == Choice::Kind::Doubt);
}

std::optional<TableEnding> DicePage::ending() const {
    QList<Event> events;
    for (int index = 0; index < m_game.moveCount(); ++index)
        events << m_game.eventAt(index, Viewer::room());
    return TableEnding{.scores = m_shown.points,
                       .detail = tellStory(m_table.seated(), events),
                       .fullScore = fullBar,
                       .chart = pointsByRound(m_game, m_table.seated(), tr("Points by round")),
                       .other = {m_ui->newButton->text(), newAction()}};
}

} // namespace madang::dice
