#include "games/race/model/race_game.h"

namespace madang::race {
namespace {

Players firstTable() {
    return numbered({{PlayedBy::Person}, {PlayedBy::Expert}});
}

} // namespace

RaceGame::RaceGame(const Chance& source, QObject* parent) : TableModel({firstTable()}, firstTable(), source, parent) {}

QList<Effect> RaceGame::effectsAt(int index) const {
    QList<Effect> effects;
    moved(game().positionBefore(index), game().move(index), setup().rules, &effects);
    return effects;
}

const Odds* RaceGame::odds() const {
    return m_odds && m_odds->rules() == setup().rules ? &*m_odds : nullptr;
}

void RaceGame::newGame(const Players& players, HouseRules rules) {
    begin({seat(players), rules});
}

void RaceGame::roll() {
    make({Move::Kind::Roll, chance().between(1, 6)});
}

void RaceGame::choose(Move choice) {
    if (choice.kind != Move::Kind::Roll)
        make(choice);
}

void RaceGame::letComputerMove() {
    if (!computerCanMove())
        return;
    if (position().chooser)
        choose(odds()->bestChoice(position()));
    else
        roll();
}

void RaceGame::make(Move move) {
    if (!commit(move))
        return;
    if (move.kind == Move::Kind::Roll)
        announceRoll();
    emit played(effectsAt(game().moveCount() - 1), position());
}

void RaceGame::prepareOdds() {
    if (odds())
        return m_solving.cancel();
    m_solving.start([rules = setup().rules](const Job::Context& job) { return Odds::solve(rules, job.cancelled); },
                    [this](const std::optional<Odds>& solved) {
                        m_odds = solved;
                        emit oddsReady();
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
