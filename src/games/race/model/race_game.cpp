#include "games/race/model/race_game.h"

namespace madang::race {
namespace {

Players firstTable() {
    return numbered({{PlayedBy::Person}, {PlayedBy::Expert}});
}

} // namespace

RaceGame::RaceGame(const Chance& source, QObject* parent) : TableModel({firstTable()}, firstTable(), source, parent) {}

const Odds* RaceGame::odds() const {
    return m_odds && m_odds->rules() == game().setup.rules ? &*m_odds : nullptr;
}

void RaceGame::newGame(const Players& players, HouseRules rules) {
    begin({drawSeats(players), rules});
}

std::optional<Choice> RaceGame::choiceOf(int, const View& view) {
    if (!view.position.chooser)
        return Choice{Move::Kind::Roll};
    prepareOdds();
    if (!odds())
        return std::nullopt;
    const Move best = odds()->bestChoice(view.position);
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
    return extras;
}

Storable::Restoration RaceGame::prepareExtras(const QJsonObject& save) {
    return [this, restoreTable = TableModel::prepareExtras(save), shown = json::boolean(save["showsOdds"])] {
        restoreTable();
        m_showsOdds = shown;
    };
}

} // namespace madang::race
