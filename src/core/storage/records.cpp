#include "core/storage/records.h"

#include "core/json.h"

#include <QLockFile>

namespace madang {
namespace {

constexpr int lockPatienceMs = 500;

constexpr std::array<std::pair<const char*, int Score::*>, 7> scoreFields{{{"won", &Score::won},
                                                                           {"drawn", &Score::drawn},
                                                                           {"lost", &Score::lost},
                                                                           {"amongPeople", &Score::amongPeople},
                                                                           {"helped", &Score::helped},
                                                                           {"streak", &Score::streak},
                                                                           {"bestStreak", &Score::bestStreak}}};

int countFrom(const QJsonValue& value) {
    return json::integer(value, 0, 500'000'000);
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

Records::Records(const QString& path, QObject* parent) : QObject(parent), m_file(path) {}

void Records::reload() {
    m_content = {};
    const std::optional<SetAside> problem =
        m_file.load([this](const QJsonObject& save) { m_content = contentFrom(save); });
    for (const Change& change : std::as_const(m_unsaved))
        change(m_content);
    if (problem)
        emit setAside(*problem);
}

std::optional<Solve> Records::bestSolve(const QString& shareCode) const {
    return m_content.solves.contains(shareCode) ? std::optional(m_content.solves[shareCode]) : std::nullopt;
}

void Records::addResult(const QString& game, const GameResult& result) {
    apply([=](Content& content) {
        content.scores[game][{}].add(result);
        if (!result.opponent.isEmpty())
            content.scores[game][result.opponent].add(result);
    });
}

void Records::addSolve(const QString& shareCode, const Solve& solve) {
    apply([=](Content& content) {
        const auto rank = [](const Solve& each) { return std::tuple(each.hinted, each.moves, -each.shortest); };
        if (!content.solves.contains(shareCode) || rank(solve) < rank(content.solves[shareCode]))
            content.solves[shareCode] = solve;
    });
}

void Records::reset() {
    apply([](Content& content) { content = {}; });
}

void Records::apply(const Change& change) {
    m_unsaved.append(change);
    QLockFile lock(m_file.path() + ".lock");
    const bool othersBusy = !lock.tryLock(lockPatienceMs) && lock.error() == QLockFile::LockFailedError;
    reload();
    if (!othersBusy) {
        if (const std::optional<FileError> error = m_file.store(toJson(m_content)))
            emit failed(*error);
        else
            m_unsaved.clear();
    }
    lock.unlock();
    emit changed();
}

QJsonObject Records::toJson(const Content& content) {
    QJsonArray scores;
    for (const auto& [game, byOpponent] : content.scores.asKeyValueRange()) {
        for (const auto& [opponent, score] : byOpponent.asKeyValueRange()) {
            QJsonObject saved{{"game", game}, {"opponent", opponent}};
            for (const auto& [name, field] : scoreFields)
                saved[name] = score.*field;
            scores.append(saved);
        }
    }
    QJsonArray solves;
    for (const auto& [map, solve] : content.solves.asKeyValueRange())
        solves.append(
            QJsonObject{{"map", map}, {"moves", solve.moves}, {"shortest", solve.shortest}, {"hinted", solve.hinted}});
    return {{"scores", scores}, {"solves", solves}};
}

Records::Content Records::contentFrom(const QJsonObject& save) {
    Content content;
    for (const QJsonObject& saved : json::listOf(json::array(save["scores"]), json::object)) {
        Score& score = content.scores[json::text(saved["game"])][json::text(saved["opponent"])];
        for (const auto& [name, field] : scoreFields)
            score.*field = countFrom(saved[name]);
    }
    for (const QJsonObject& saved : json::listOf(json::array(save["solves"]), json::object))
        content.solves[json::text(saved["map"])] = {countFrom(saved["moves"]), countFrom(saved["shortest"]),
                                                    json::boolean(saved["hinted"])};
    return content;
}

} // namespace madang
