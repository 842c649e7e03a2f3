#include "games/bridge/model/play/match.h"

#include "core/json.h"
#include "games/bridge/model/play/scoring.h"

namespace madang::bridge {

namespace {

constexpr int largestScore = 7600;

std::optional<TableResult> resultIn(const QJsonValue& value) {
    return value.isObject() ? std::optional(TableResult::fromJson(value)) : std::nullopt;
}

MatchBoard matchBoardFrom(const QJsonValue& value) {
    MatchBoard read{boardFrom(value["board"])};
    read.ours = resultIn(value["ours"]);
    read.theirs = resultIn(value["theirs"]);
    return read;
}

QJsonObject matchBoardToJson(const MatchBoard& each) {
    return {{"board", toJson(each.board)},
            {"ours", each.ours ? QJsonValue(each.ours->toJson()) : QJsonValue()},
            {"theirs", each.theirs ? QJsonValue(each.theirs->toJson()) : QJsonValue()}};
}

} // namespace

TableResult TableResult::fromJson(const QJsonValue& value) {
    return {value["contract"].isArray() ? std::optional(Contract::fromJson(value["contract"])) : std::nullopt,
            json::integer(value["tricks"], 0, handSize), json::integer(value["score"], -largestScore, largestScore)};
}

QJsonObject TableResult::toJson() const {
    return {
        {"contract", contract ? QJsonValue(contract->toJson()) : QJsonValue()}, {"tricks", tricks}, {"score", score}};
}

std::optional<int> MatchBoard::imps() const {
    return ours && theirs ? std::optional(impsFor(ours->score - theirs->score)) : std::nullopt;
}

int Match::imps() const {
    int total = 0;
    for (const MatchBoard& each : boards)
        total += each.imps().value_or(0);
    return total;
}

bool Match::isOver() const {
    return isOnLastBoard() &&
           std::ranges::all_of(boards, [](const MatchBoard& each) { return each.imps().has_value(); });
}

Match Match::fromJson(const QJsonValue& value) {
    Match match{json::text(value["seed"]).toULongLong(), json::integer(value["length"], 1, matchLengths.back())};
    match.boards = json::listOf(json::array(value["boards"], 1, match.length), matchBoardFrom);
    match.helped = value["helped"].toBool();
    return match;
}

QJsonObject Match::toJson() const {
    return {{"seed", QString::number(seed)},
            {"length", length},
            {"boards", json::arrayOf(boards, matchBoardToJson)},
            {"helped", helped}};
}

} // namespace madang::bridge
