#include "games/race/view/race_page.h"

#include "games/race/view/race_board.h"
#include "games/race/view/race_colours.h"
#include "games/race/view/wheel_chooser.h"
#include "games/race/words/race_phones.h"
#include "games/race/words/race_words.h"
#include "ui_race_panel.h"
#include "widgets/page/dialogs.h"
#include "widgets/table/characters.h"
#include "widgets/table/table_dialog.h"

#include <QCheckBox>
#include <QKeyEvent>

namespace madang::race {
namespace {

constexpr int tumbleMs = 480;
constexpr int effectPauseMs = 350;

Sound soundOf(const Effect& effect) {
    switch (effect.kind) {
    case Effect::Kind::Walk: return Sound::Hops;
    case Effect::Kind::Mine:
    case Effect::Kind::Bomb: return Sound::Blast;
    case Effect::Kind::Tunnel:
    case Effect::Kind::Swap: return Sound::Whoosh;
    case Effect::Kind::Wheel: return Sound::Star;
    default: return Sound::Bump;
    }
}

} // namespace

RacePage::RacePage(const Chance& chance, Cast& players, Room& guests, QWidget* parent)
    : TablePage(parent), m_ui(std::make_unique<Ui::RacePanel>()), m_game(chance), m_table(m_game, players),
      m_roller(m_game, m_table), m_board(new RaceBoard(this)), m_wheel(new WheelChooser(this)) {
    m_ui->setupUi(panel().controls());
    m_ui->column->insertWidget(0, m_wheel);

    offer(m_ui->rollAction, m_ui->rollButton, [this] { roll(); });
    offer(m_ui->oddsAction, nullptr, [this] {
        m_game.setShowsOdds(m_ui->oddsAction->isChecked());
        refresh();
    });
    offer(m_ui->autoAction, nullptr, [this] { m_game.setRollsForPeople(m_ui->autoAction->isChecked()); });
    offer(m_ui->hintAction, nullptr, [this] {
        m_hintedFor = m_table.showing().question();
        m_game.noteHint();
        m_wheel->pick(m_game.odds()->bestChoice(m_settled));
        refresh();
    });
    bind(m_ui->die, m_ui->rollAction);
    bind(m_ui->newButton, newAction());
    stage().setLighting(colours::lighting);
    setIcons({skipIcon(),
              hintIcon(m_ui->hintAction),
              {"oddsButton", Icon::Odds, [] { return tr("Odds"); }, m_ui->oddsAction}},
             {m_ui->autoAction, againAction(), history().undo(), history().redo()});
    addToMenu(Menu::Game, {newAction(), againAction(), nullptr, m_ui->rollAction, m_ui->autoAction, skipAction(),
                           nullptr, m_ui->hintAction, m_ui->oddsAction});

    connect(&m_game, &TurnModel::computerReady, this, &RacePage::refresh);
    connect(m_wheel, &WheelChooser::previewChanged, m_board, &RaceBoard::showPreview);
    connect(m_wheel, &WheelChooser::chosen, this, [this](Move choice) {
        focusBoard();
        answer(m_game, {choice.kind, choice.value});
    });
    welcomeGuests(m_table, guests, m_game);
    setUp(m_game, m_table, m_board, m_ui->log);
}

RacePage::~RacePage() = default;

QString RacePage::describeRules() const {
    QStringList rules;
    if (houseRules().noChains)
        rules << tr("House rule: no chains");
    if (houseRules().bombSendsBackSix)
        rules << tr("House rule: a bomb sends back 6");
    return rules.isEmpty() ? tr("The first to the finish wins.") : rules.join('\n');
}

std::optional<Notice> RacePage::gameAdvice() const {
    if (m_hintedFor != m_game.question())
        return std::nullopt;
    return Notice{Tone::Info, [seated = m_table.seated(), position = m_settled, odds = m_game.odds()] {
                      return explainBestChoice(seated, position, *odds);
                  }};
}

void RacePage::askForTable() {
    auto* dialog = new TableDialog(m_table, this);
    const HouseRules last = houseRules();
    const QCheckBox* noChains = dialog->addHouseRule(
        tr("House rule: no chains"),
        tr("Only the square you roll onto takes effect. A piece moved by an effect triggers nothing more."),
        last.noChains);
    const QCheckBox* shortBomb =
        dialog->addHouseRule(tr("House rule: a bomb sends back 6"),
                             tr("Its victim goes back 6 squares, not to the start."), last.bombSendsBackSix);
    openDialog(dialog, [this, dialog, noChains, shortBomb] {
        m_game.newGame(dialog->players(), {noChains->isChecked(), shortBomb->isChecked()});
    });
}

void RacePage::roll() {
    playback().finish();
    // Someone who plays alone may hurry on, since a roll decides nothing. With others, it might not be their roll.
    if (personIsToRoll() && !(sharesScreen(m_game.players()) && pressIsStale()))
        m_game.act({*m_table.personToAct(), m_table.showing().question(), {Move::Kind::Roll}});
    refresh();
}

void RacePage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool freshOnBoard = m_board->hasFocus() && !event->isAutoRepeat();
    if (freshOnBoard && m_wheel->handleKey(key))
        return;
    if (freshOnBoard && !m_settled.isOver() && isEnterOrSpace(*event))
        roll();
    else if (!isEnter(*event) || !pressIsStale())
        TablePage::keyPressEvent(event);
}

QStringList RacePage::linesOf(int index) const {
    return describe(m_table.seated(), m_game.eventAt(index, Viewer::room()));
}

void RacePage::playEvent(int index) {
    const Event event = m_game.eventAt(index, Viewer::room());
    for (int step = 0; step < event.effects.size(); ++step) {
        const Effect& effect = event.effects[step];
        const bool walks = effect.kind == Effect::Kind::Walk;
        if (walks)
            playback().add({.motionMs = tumbleMs,
                            .frame = [this, effect](double time) { m_ui->die->showFace(effect.value, time); },
                            .sound = Sound::Dice});
        playback().add({.motionMs = RaceBoard::durationOf(effect),
                        .pauseMs = event.effects.size() > 1 || !walks ? effectPauseMs : 0,
                        .begin = [this, index, step] { logEvent(index, step + 1); },
                        .frame = [this, effect](double time) { m_board->showEffect(effect, time); },
                        .end = [this, effect] { showSquares(effect.after); },
                        .sound = soundOf(effect)});
    }
    playback().add({.begin = [this, after = event.after] {
        m_settled = after;
        showSquares(after);
    }});
}

void RacePage::showSquares(const Position& position) {
    m_board->showPosition(m_table.seated(), position);
    QList<Scoreboard::Row> rows;
    for (int seat = 0; seat < position.seats; ++seat)
        rows.append(
            {seat, static_cast<double>(position.squares[seat]), seat == position.toMove() && !position.isOver()});
    m_ui->scores->setRows(m_table.seated(), rows, finish);
}

void RacePage::retranslate() {
    TablePage::retranslate();
    m_ui->retranslateUi(panel().controls());
    m_board->setAccessibleName(tr("Race track"));
    showSquares(m_board->position());
}

void RacePage::showView() {
    for (int index = m_game.moveCount() - 1; index >= 0; --index) {
        const Effect first = m_game.eventAt(index, Viewer::room()).effects.first();
        if (first.kind == Effect::Kind::Walk) {
            m_ui->die->showFace(first.value);
            break;
        }
    }
    m_settled = m_game.view(Viewer::room()).position;
    showSquares(m_settled);
    QMetaObject::invokeMethod(&m_game, &RaceGame::prepareOdds, Qt::QueuedConnection);
}

void RacePage::updateControls() {
    TablePage::updateControls();
    const bool idle = playback().isIdle();
    const bool choosing = m_table.personToAct() && m_settled.chooser;
    panel().setHeading({describeRules(),
                        m_settled.isOver() ? tr("Game over") : m_table.seated().turnOf(m_settled.toMove()),
                        m_settled.chooser ? tr("Lucky wheel: pick whom to swap with or bomb.") : QString()});
    m_wheel->offer(m_table.seated(), choosing ? m_settled : Position(), houseRules());
    m_ui->rollBox->setVisible(!choosing);
    m_ui->scores->setVisible(!choosing);

    // While something plays these must not give away what the model already knows.
    m_ui->rollAction->setEnabled(idle ? personIsToRoll()
                                      : peopleAmong(m_game.players()) > 0 && !m_table.hasThePhones());
    m_ui->hintAction->setEnabled(choosing && m_game.odds());
    m_ui->autoAction->setChecked(m_game.rollsForPeople());
    if (idle && !m_game.isHoldingBack())
        m_ui->scores->setWins(m_game.wins());

    // Only with two players are the odds exact, and an estimate is not shown.
    const bool duel = m_settled.seats == 2;
    m_ui->oddsAction->setVisible(duel);
    panel().icons().setShown(m_ui->oddsAction, duel);
    m_ui->oddsAction->setChecked(duel && m_game.showsOdds());
    m_ui->odds->setVisible(duel && m_game.showsOdds() && !choosing);
    m_ui->odds->setChance(m_table.seated(),
                          duel && m_game.odds() ? std::optional(m_game.odds()->chanceOf(0, m_settled)) : std::nullopt);
}

LineChart RacePage::oddsByMove() const {
    if (m_settled.seats != 2 || !m_game.odds())
        return {};
    LineChart chart{tr("Chance to win, move by move"),
                    {{colourOf(m_table.seated().character(0)), {}}, {colourOf(m_table.seated().character(1)), {}}},
                    {{0, "0%"}, {0.5, "50%"}, {1, "100%"}},
                    {}};
    for (int index = 0; index <= m_game.moveCount(); ++index) {
        const double chance = m_game.odds()->chanceOf(0, m_game.viewAfter(index, Viewer::room()).position);
        chart.lines[0].values.append(chance);
        chart.lines[1].values.append(1 - chance);
    }
    return chart;
}

std::optional<TableEnding> RacePage::ending() const {
    QList<Effect> effects;
    for (int index = 0; index < m_game.moveCount(); ++index)
        effects += m_game.eventAt(index, Viewer::room()).effects;
    return TableEnding{.scores = m_settled.scores(),
                       .detail = recap(effects),
                       .fullScore = finish,
                       .chart = oddsByMove(),
                       .other = {m_ui->newButton->text(), newAction()}};
}

} // namespace madang::race
