#include "games/race/model/race_game.h"

namespace madang::race {
namespace {

Players firstTable() {
    return numbered({{PlayedBy::Person}, {PlayedBy::Expert}});
}

} // namespace

RaceGame::RaceGame(const Chance& source, QObject* parent) : TableModel({firstTable()}, firstTable(), source, parent) {
    m_nextRoll.setSingleShot(true);
    connect(&m_nextRoll, &QTimer::timeout, this, [this] {
        act({game().position().toMove(), question(), {Move::Kind::Roll}});
    });
    connect(this, &TurnModel::audienceChanged, this, &RaceGame::paceRolls);
}

void RaceGame::paceRolls() {
    const Position& now = game().position();
    if (!m_rollsForPeople || !isAudienceCaughtUp() || now.isOver() || now.chooser || isComputersTurn())
        m_nextRoll.stop();
    else if (!m_nextRoll.isActive())
        m_nextRoll.start(thinkingTime());
}

void RaceGame::setRollsForPeople(bool on) {
    m_rollsForPeople = on;
    emit changed();
    paceRolls();
}

const Odds* RaceGame::odds() const {
    return m_odds && m_odds->rules() == game().setup.rules ? &*m_odds : nullptr;
}

void RaceGame::newGame(const Players& players, HouseRules rules) {
    begin({drawSeats(players), rules});
}

std::optional<Choice> RaceGame::choiceOf(int seat, const View& view) {
    if (!view.position.chooser)
        return Choice{Move::Kind::Roll};
    const bool isEasy = game().setup.players[seat].playedBy == PlayedBy::Easy;
    prepareOdds();
    if (!isEasy && !odds())
        return std::nullopt;
    const Move best = isEasy ? chance().pick(choicesAt(view.position)) : odds()->bestChoice(view.position);
    return Choice{best.kind, best.value};
}

void RaceGame::prepareOdds() {
    if (odds())
        return m_solving.cancel();
    if (m_solving.isRunning() && m_solvingFor == game().setup.rules)
        return;
    m_solvingFor = game().setup.rules;
    m_solving.start([rules = m_solvingFor](const Job::Context& job) { return Odds::solve(rules, job.cancelled); },
                    [this](const std::optional<Odds>& solved) {
                        m_odds = solved;
                        emit oddsReady();
                        paceComputers();
                    });
}

void RaceGame::setShowsOdds(bool shown) {
    m_showsOdds = shown;
    emit changed();
}

QJsonObject RaceGame::saveExtras() const {
    QJsonObject extras = TableModel::saveExtras();
    extras["showsOdds"] = m_showsOdds;
    extras["rollsForPeople"] = m_rollsForPeople;
    return extras;
}

Storable::Restoration RaceGame::prepareExtras(const QJsonObject& save) {
    return [this, restoreTable = TableModel::prepareExtras(save), shown = json::boolean(save["showsOdds"]),
            rolls = save["rollsForPeople"].toBool()] {
        m_rollsForPeople = rolls;
        restoreTable();
        m_showsOdds = shown;
    };
}

} // namespace madang::race
