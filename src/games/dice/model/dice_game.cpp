#include "games/dice/model/dice_game.h"

namespace madang::dice {
namespace {

Players firstTable() {
    return numbered({{PlayedBy::Person}, {PlayedBy::Normal}, {PlayedBy::Normal}});
}

Setup firstGame(Chance& chance) {
    // On a first visit the person moves first.
    return {firstTable(), BeatenClaim::IsFree, Value::rolled(chance)};
}

constexpr EnumNames<Lesson, 3> lessonNames{"claim", "answer", "verdict"};

/// Version 1 did not count the rounds, and had no quick game.
void countRounds(QJsonObject& save) {
    QJsonObject history = json::object(save.value("history"));
    history["states"] = json::arrayOf(json::array(history.value("states")), [](const QJsonValue& state) {
        QJsonObject game = json::object(state);
        const auto put = [&](const char* part, const char* key, int number) {
            QJsonObject changed = json::object(game.value(part));
            changed[key] = number;
            game[part] = changed;
        };
        const int halfRounds =
            json::integer(state["played"], 0, INT_MAX / 2) + (state["start"]["claim"].isUndefined() ? 0 : 1);
        put("setup", "claimsEach", 0);
        put("start", "roundsPlayed", 0);
        put("position", "roundsPlayed", halfRounds / 2);
        return game;
    });
    save["history"] = history;
}

bool isWholeGame(const View& view) {
    return view.players.size() == 2 && !view.open.lastRound;
}

} // namespace

DiceGame::DiceGame(Chance source, QObject* parent) : SeriesModel(firstGame(source), firstTable(), source, parent) {}

Migrations DiceGame::migrations() const {
    return {countRounds};
}

void DiceGame::newGame(const Players& players, BeatenClaim rule, std::optional<int> claimsEach) {
    begin({drawSeats(players), rule, Value::rolled(chance()), claimsEach});
}

SeatLimits DiceGame::seatLimits() const {
    return {Rules::mostSeats, {PlayedBy::Easy, PlayedBy::Normal, PlayedBy::Expert}, PlayedBy::Normal};
}

Setup DiceGame::setupFor(const Players& drawn) {
    return {drawn, game().setup.rule, Value::rolled(chance()), game().setup.claimsEach};
}

void DiceGame::noteLearnt(Lesson lesson) {
    if (hasLearnt(lesson))
        return;
    m_learnt.append(lesson);
    emit changed();
}

const Strategy* DiceGame::expertFor(const View& view) const {
    if (!isWholeGame(view) || view.open.isOver())
        return &strategyOf(PlayedBy::Expert, view.rule);
    return m_wholeGame && m_wholeGame->rule() == view.rule
               ? &m_wholeGame->strategyAt(view.open.points[view.open.claimer])
               : nullptr;
}

void DiceGame::prepareExpert() {
    const View now = Rules::viewOf(game().setup, game().position(), Viewer::room());
    if (!isWholeGame(now) || expertFor(now) || (m_solving.isRunning() && m_solvingFor == now.rule))
        return;
    m_solvingFor = now.rule;
    m_solving.start([rule = now.rule](const Job::Context&) { return std::make_shared<const WholeGame>(rule); },
                    [this](const std::shared_ptr<const WholeGame>& solved) {
                        m_wholeGame = solved;
                        emit computerReady();
                    });
}

void DiceGame::prepareComputer(int /*seat*/, PlayedBy level) {
    if (level == PlayedBy::Expert)
        prepareExpert();
}

std::optional<Choice> DiceGame::choiceOf(int seat, PlayedBy level, const View& view) {
    prepareComputer(seat, level);
    const Strategy* strategy = level == PlayedBy::Expert ? expertFor(view) : &strategyOf(level, view.rule);
    return strategy ? std::optional(strategy->choiceIn(view, chance())) : std::nullopt;
}

QJsonObject DiceGame::saveExtras() const {
    QJsonObject extras = SeriesModel::saveExtras();
    extras["learnt"] = personalPart().value("learnt");
    return extras;
}

Storable::Restoration DiceGame::prepareExtras(const QJsonObject& save) {
    return [restoreLessons = preparePersonalPart(save), restoreTable = SeriesModel::prepareExtras(save)] {
        restoreTable();
        restoreLessons();
    };
}

QJsonObject DiceGame::personalPart() const {
    return {{"learnt", json::arrayOf(m_learnt, [](Lesson lesson) { return lessonNames[lesson]; })}};
}

Storable::Restoration DiceGame::preparePersonalPart(const QJsonObject& part) {
    const QList<Lesson> learnt =
        json::listOf(part["learnt"].toArray(), [](const QJsonValue& name) { return json::named(name, lessonNames); });
    return [this, learnt] { m_learnt = learnt; };
}

} // namespace madang::dice
