#include "games/race/model/race_game.h"

#include <list>

namespace madang::race {
namespace {

Players firstTable() {
    return numbered({{PlayedBy::Person}, {PlayedBy::Expert}});
}

/// They follow from the house rules alone, so each set is worked out once. Only the UI thread comes here.
std::list<Odds>& solvedOdds() {
    static std::list<Odds> all;
    return all;
}

} // namespace

RaceGame::RaceGame(const Chance& source, QObject* parent) : SeriesModel({firstTable()}, firstTable(), source, parent) {}

SeatLimits RaceGame::seatLimits() const {
    return {Rules::mostSeats, {PlayedBy::Easy, PlayedBy::Expert}, PlayedBy::Expert};
}

void RaceGame::setRollsForPeople(bool on) {
    m_rollsForPeople = on;
    emit changed();
}

const Odds* RaceGame::odds() const {
    const auto found = std::ranges::find(solvedOdds(), game().setup.rules, &Odds::rules);
    return found == solvedOdds().end() ? nullptr : &*found;
}

void RaceGame::newGame(const Players& players, HouseRules rules) {
    begin({drawSeats(players), rules});
}

std::optional<Choice> RaceGame::choiceOf(int /*seat*/, PlayedBy level, const View& view) {
    if (!view.position.chooser)
        return Choice{Move::Kind::Roll};
    const bool isEasy = level == PlayedBy::Easy;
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
                        solvedOdds().push_back(*solved);
                        emit computerReady();
                    });
}

void RaceGame::setShowsOdds(bool shown) {
    m_showsOdds = shown;
    emit changed();
}

QJsonObject RaceGame::saveExtras() const {
    QJsonObject extras = SeriesModel::saveExtras();
    extras["showsOdds"] = m_showsOdds;
    extras["rollsForPeople"] = m_rollsForPeople;
    return extras;
}

Storable::Restoration RaceGame::prepareExtras(const QJsonObject& save) {
    return [this, restoreTable = SeriesModel::prepareExtras(save), shown = json::boolean(save["showsOdds"]),
            rolls = save["rollsForPeople"].toBool()] {
        m_rollsForPeople = rolls;
        restoreTable();
        m_showsOdds = shown;
    };
}

} // namespace madang::race
