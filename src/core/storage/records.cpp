#include "core/storage/records.h"

#include "core/json.h"

namespace madang {
namespace {

constexpr std::array<std::pair<const char*, int Score::*>, 7> scoreFields{{{"won", &Score::won},
                                                                           {"drawn", &Score::drawn},
                                                                           {"lost", &Score::lost},
                                                                           {"amongPeople", &Score::amongPeople},
                                                                           {"helped", &Score::helped},
                                                                           {"streak", &Score::streak},
                                                                           {"bestStreak", &Score::bestStreak}}};

Score scoreFrom(const QJsonValue& saved) {
    Score score;
    for (const auto& [name, field] : scoreFields)
        score.*field = json::integer(saved[QLatin1String(name)], 0, 500'000'000);
    return score;
}

void checkScores(const QJsonObject& content) {
    if (content.contains("scores"))
        json::listOf(json::array(content["scores"]), scoreFrom);
}

/// The size of the list if there is no such score yet.
qsizetype rowOf(const QJsonArray& scores, const QString& game, const QString& opponent) {
    qsizetype row = 0;
    while (row < scores.size() && (scores[row]["game"] != game || scores[row]["opponent"] != opponent))
        ++row;
    return row;
}

void addTo(QJsonArray& scores, const QString& game, const QString& opponent, const GameResult& result) {
    const qsizetype row = rowOf(scores, game, opponent);
    Score score = row < scores.size() ? scoreFrom(scores.takeAt(row)) : Score();
    score.add(result);
    QJsonObject saved{{"game", game}, {"opponent", opponent}};
    for (const auto& [name, field] : scoreFields)
        saved[name] = score.*field;
    scores.append(saved);
}

} // namespace

void Score::add(const GameResult& result) {
    using enum GameResult::Ending;
    if (result.ending == AmongPeople) {
        ++amongPeople;
        return;
    }
    ++(result.ending == Won ? won : result.ending == Drawn ? drawn : lost);
    helped += result.helped ? 1 : 0;
    streak = result.ending == Won ? streak + 1 : 0;
    bestStreak = std::max(bestStreak, streak);
}

Records::Records(const QString& path, QObject* parent) : MergedFile(path, checkScores, parent) {}

Score Records::scoreOf(const QString& game, const QString& opponent) const {
    const QJsonArray scores = content()["scores"].toArray();
    const qsizetype row = rowOf(scores, game, opponent);
    return row < scores.size() ? scoreFrom(scores[row]) : Score();
}

void Records::addResult(const QString& game, const GameResult& result) {
    change([=](QJsonObject& saved) {
        QJsonArray scores = saved.value("scores").toArray();
        addTo(scores, game, {}, result);
        if (!result.opponent.isEmpty())
            addTo(scores, game, result.opponent, result);
        saved["scores"] = scores;
    });
}

int Records::tallyOf(const QString& name) const {
    return content()["tallies"][name].toInt();
}

void Records::addToTally(const QString& name, int count) {
    change([=](QJsonObject& saved) {
        QJsonObject tallies = saved.value("tallies").toObject();
        tallies[name] = std::min(tallies.value(name).toInt(), INT_MAX / 4) + count;
        saved["tallies"] = tallies;
    });
}

void Records::reset() {
    change([](QJsonObject& saved) { saved = {}; });
}

} // namespace madang
