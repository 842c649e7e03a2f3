#include "games/race/view/race_page.h"

#include "games/race/view/race_board.h"
#include "games/race/view/race_words.h"
#include "games/race/view/wheel_chooser.h"
#include "ui_race_panel.h"
#include "widgets/page/dialogs.h"
#include "widgets/table/table_dialog.h"

#include <QCheckBox>
#include <QKeyEvent>

namespace madang::race {
namespace {

constexpr int tumbleMs = 480;
constexpr int effectPauseMs = 350;

} // namespace

RacePage::RacePage(const Chance& chance, QWidget* parent)
    : GamePage(parent), m_ui(std::make_unique<Ui::RacePanel>()), m_game(chance), m_board(new RaceBoard(this)),
      m_wheel(new WheelChooser(this)), m_standings(new Standings(this)) {
    m_ui->setupUi(controls());
    m_ui->wheelLayout->addWidget(m_wheel);
    banner().addDetails(m_standings);
    setUpActions();

    connect(&m_game, &RaceGame::played, this, &RacePage::animate);
    connect(&m_game, &RaceGame::oddsReady, this, &RacePage::refresh);
    connect(m_wheel, &WheelChooser::previewChanged, m_board, &RaceBoard::showPreview);
    connect(m_wheel, &WheelChooser::chosen, this, [this](Move choice) {
        focusBoard();
        m_game.choose(choice);
    });
    setUp(m_game, m_board);
}

RacePage::~RacePage() = default;

void RacePage::setUpActions() {
    offer(m_ui->newAction, m_ui->newButton, [this] { askForTable(); });
    offer(m_ui->againAction, nullptr, [this] { m_game.newGame(m_game.lastTable(), m_game.setup().rules); });
    offer(m_ui->rollAction, m_ui->rollButton, [this] { roll(); });
    offer(m_ui->skipAction, m_ui->skipButton, [this] { skipComputers(); });
    offer(m_ui->oddsAction, nullptr, [this] {
        m_game.setShowsOdds(m_ui->oddsAction->isChecked());
        refresh();
    });
    bind(m_ui->die, m_ui->rollAction);
    bind(m_ui->undoButton, undoAction());
    addToMenu(Menu::Game, {m_ui->newAction, m_ui->againAction, nullptr, m_ui->rollAction, m_ui->skipAction, nullptr,
                           m_ui->oddsAction});
}

void RacePage::askForTable() {
    auto* dialog = new TableDialog(m_game.lastTable(), Rules::mostSeats, TableDialog::Computers::AllAlike, this);
    const HouseRules last = m_game.setup().rules;
    const QCheckBox* noChains = dialog->addHouseRule(
        tr("House rule: no chains"),
        tr("Only the roll sets anything off. A piece moved by an effect just stands there."), last.noChains);
    const QCheckBox* shortBomb =
        dialog->addHouseRule(tr("House rule: a bomb sends back 6"),
                             tr("Its victim goes back 6 squares, not to the start."), last.bombSendsBackSix);
    openDialog(dialog, [this, dialog, noChains, shortBomb] {
        m_game.newGame(dialog->players(), {noChains->isChecked(), shortBomb->isChecked()});
    });
}

bool RacePage::personIsToRoll() const {
    return !m_game.position().isOver() && !m_game.position().chooser && !m_game.isComputersTurn();
}

void RacePage::roll() {
    // With several people at the table, a second press hurries the move but must not roll for the next of them.
    const bool sharedAndBusy = !playback().isIdle() && peopleAmong(m_game.setup().players) > 1;
    playback().finish();
    if (personIsToRoll() && !sharedAndBusy)
        m_game.roll();
}

void RacePage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool freshOnBoard = m_board->hasFocus() && !event->isAutoRepeat();
    if (freshOnBoard && m_wheel->handleKey(key))
        return;
    if (freshOnBoard && !m_settled.isOver() && isEnterOrSpace(*event))
        roll();
    else
        GamePage::keyPressEvent(event);
}

void RacePage::animate(const QList<Effect>& effects, const Position& after) {
    for (const Effect& effect : effects) {
        if (effect.kind == Effect::Kind::Walk)
            playback().add({.motionMs = tumbleMs,
                            .frame = [this, effect](double time) { m_ui->die->showFace(effect.value, time); }});
        playback().add(
            {.motionMs = RaceBoard::durationOf(effect),
             .pauseMs = effects.size() > 1 || effect.kind != Effect::Kind::Walk ? effectPauseMs : 0,
             .begin = [this, effect] { m_ui->log->add([who = seated(), effect] { return describe(who, effect); }); },
             .frame = [this, effect](double time) { m_board->showEffect(effect, time); },
             .end = [this, effect] { showSquares(effect.after); }});
    }
    playback().add({.begin = [this, after] {
        m_settled = after;
        showSquares(after);
        if (after.isOver() && personWon(m_game.setup().players, after.squareList()))
            celebrate();
    }});
    refresh();
}

void RacePage::showSquares(const Position& position) {
    m_board->showPosition(seated(), position);
    QList<Scoreboard::Row> rows;
    for (int seat = 0; seat < position.seats; ++seat)
        rows.append(
            {seat, static_cast<double>(position.squares[seat]), seat == position.toMove() && !position.isOver()});
    m_ui->scores->setRows(seated(), rows, finish);
}

void RacePage::retranslate() {
    m_ui->retranslateUi(controls());
    m_board->setAccessibleName(tr("Race track"));
    showSquares(m_board->position());
}

void RacePage::showModel() {
    QList<Phrase> log;
    for (int index = 0; index < m_game.game().moveCount(); ++index) {
        for (const Effect& effect : m_game.effectsAt(index)) {
            log.append([who = seated(), effect] { return describe(who, effect); });
            if (effect.kind == Effect::Kind::Walk)
                m_ui->die->showFace(effect.value);
        }
    }
    m_ui->log->setEntries(log);
    m_settled = m_game.position();
    showSquares(m_settled);
    QMetaObject::invokeMethod(&m_game, &RaceGame::prepareOdds, Qt::QueuedConnection);
}

void RacePage::updateControls() {
    const bool idle = playback().isIdle();
    const bool choosing = idle && m_settled.chooser && !m_game.isComputersTurn();
    setHeading(m_settled.isOver() ? tr("Game over") : seated().turnOf(m_settled.toMove()),
               m_settled.chooser ? tr("Lucky wheel: swap or bomb, and whom?") : tr("The first to the finish wins."));
    m_wheel->offer(seated(), choosing ? m_settled : Position(), m_game.setup().rules);

    // While something plays these must not give away what the model already knows.
    m_ui->rollAction->setEnabled(idle ? personIsToRoll() : peopleAmong(m_game.setup().players) > 0);
    m_ui->skipAction->setEnabled(!idle || m_game.isComputersTurn());
    m_ui->rollBox->setVisible(!choosing);
    m_ui->scores->setVisible(!choosing || m_settled.seats < mostRacers); // three rows of choices need the room

    // Only with two players are the odds exact, and an estimate is not shown.
    const bool duel = m_settled.seats == 2;
    m_ui->oddsAction->setEnabled(duel);
    m_ui->oddsAction->setChecked(duel && m_game.showsOdds());
    m_ui->odds->setVisible(duel && m_game.showsOdds());
    m_ui->odds->setChance(seated(),
                          duel && m_game.odds() ? std::optional(m_game.odds()->chanceOf(0, m_settled)) : std::nullopt);
    updateEnding(m_settled.isOver());
}

LineChart RacePage::oddsByMove() const {
    if (m_settled.seats != 2 || !m_game.odds())
        return {};
    LineChart chart{tr("Chance to win, move by move"),
                    {{SeatedPlayers::colour(0), {}}, {SeatedPlayers::colour(1), {}}},
                    {{0, "0%"}, {0.5, "50%"}, {1, "100%"}},
                    {}};
    for (int index = 0; index <= m_game.game().moveCount(); ++index) {
        const double chance = m_game.odds()->chanceOf(0, m_game.game().positionBefore(index));
        chart.lines[0].values.append(chance);
        chart.lines[1].values.append(1 - chance);
    }
    return chart;
}

void RacePage::updateEnding(bool over) {
    if (!over) {
        m_standings->clear();
        return banner().setContent({});
    }
    m_standings->setResult(seated(), m_settled.squareList(), finish, oddsByMove());
    banner().setContent({{personWon(m_game.setup().players, m_settled.squareList()) ? Tone::Good : Tone::Info,
                          seated().victoryOf(*m_settled.winner()),
                          tr("First to the finish."),
                          {tr("Play again"), m_ui->againAction}}});
}

} // namespace madang::race
