#include "games/editor/model/draft_history.h"

#include "games/tilt/model/rules.h"

#include <QJsonDocument>

namespace madang::editor {
namespace {

constexpr qint64 roomForSteps = mebibyte;

QJsonObject stepBetween(const QList<tilt::Level>& from, const Pack& to) {
    const auto head = std::ranges::mismatch(from, to.levels).in1 - from.begin();
    const auto tail =
        std::mismatch(from.rbegin(), from.rend() - head, to.levels.rbegin(), to.levels.rend() - head).first -
        from.rbegin();
    return {{"head", static_cast<qint64>(head)},
            {"tail", static_cast<qint64>(tail)},
            {"maps", json::arrayOf(to.levels.sliced(head, to.levels.size() - head - tail), tilt::toJson)},
            {"current", to.index}};
}

Pack packAfter(const QList<tilt::Level>& from, const QJsonValue& step) {
    const int head = json::integer(step["head"], 0, static_cast<int>(from.size()));
    const int tail = json::integer(step["tail"], 0, static_cast<int>(from.size()) - head);
    Pack pack{from.first(head) + json::listOf(json::array(step["maps"]), tilt::levelFrom) + from.last(tail)};
    json::require(pack.levels.size() <= tilt::mostMapsInFile);
    pack.index = json::integer(step["current"], 0, static_cast<int>(pack.levels.size()) - 1);
    return pack;
}

/// Away from the present, in the direction of `way`.
QJsonArray stepsOf(const History<Pack>& history, int way) {
    QJsonArray steps;
    qint64 size = 0;
    const QList<Pack>& packs = history.states();
    for (qsizetype at = history.index() + way; at >= 0 && at < packs.size(); at += way) {
        const QJsonObject step = stepBetween(packs[at - way].levels, packs[at]);
        size += QJsonDocument(step).toJson(QJsonDocument::Compact).size();
        if (size > roomForSteps)
            break;
        steps.append(step);
    }
    return steps;
}

QList<Pack> packsAlong(const Pack& start, const QJsonValue& steps) {
    QList<Pack> packs;
    const QJsonArray all = steps.toArray();
    for (const auto& step : all) {
        packs.append(packAfter(packs.isEmpty() ? start.levels : packs.last().levels, step));
        if (packs.size() >= undoStepsFor(packs.last().levels.size()))
            break;
    }
    return packs;
}

} // namespace

qsizetype undoStepsFor(qsizetype mapCount) {
    return std::clamp<qsizetype>(300'000 / mapCount, 30, 2'000);
}

QJsonObject toJson(const History<Pack>& history) {
    return {{"maps", json::arrayOf(history.current().levels, tilt::toJson)},
            {"current", history.current().index},
            {"earlier", stepsOf(history, -1)},
            {"later", stepsOf(history, 1)}};
}

History<Pack> historyFrom(const QJsonObject& save) {
    Pack present{json::listOf(json::array(save["maps"], 1, tilt::mostMapsInFile), tilt::levelFrom)};
    present.index = json::integer(save["current"], 0, static_cast<int>(present.levels.size()) - 1);
    QList<Pack> earlier = packsAlong(present, save["earlier"]);
    std::ranges::reverse(earlier);
    return {earlier + QList{present} + packsAlong(present, save["later"]), earlier.size()};
}

} // namespace madang::editor
