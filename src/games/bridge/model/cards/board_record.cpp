#include "games/bridge/model/cards/board_record.h"

#include "games/bridge/model/cards/notation.h"

namespace madang::bridge {

QJsonObject toJson(const BoardRecord& record) {
    const auto call = [](const Call& each) { return QJsonArray{each.name(), each.explanation}; };
    QJsonObject saved{{"players", json::arrayOf(record.players)},
                      {"auction", json::arrayOf(record.auction, call)},
                      {"passedOut", record.passedOut},
                      {"play", namesOf(record.play)},
                      {"note", record.note}};
    if (record.contract)
        saved["contract"] = record.contract->toJson();
    if (record.tricks)
        saved["tricks"] = *record.tricks;
    return saved;
}

BoardRecord recordFrom(const QJsonValue& value, const Deal& deal) {
    BoardRecord record;
    for (const Seat seat : allSeats)
        record.players[seat] = json::text(value["players"][indexOf(seat)]);
    record.auction = json::listOf(json::array(value["auction"], 0, mostCalls), [](const QJsonValue& each) {
        std::optional<Call> call = Call::named(json::text(each[0]));
        json::require(call.has_value());
        call->explanation = withSuitSigns(json::text(each[1])); // earlier releases kept BBO's codes
        return *call;
    });
    record.passedOut = json::boolean(value["passedOut"]);
    record.play = cardsFrom(value["play"]);
    record.note = json::text(value["note"]);
    if (!value["contract"].isUndefined())
        record.contract = Contract::fromJson(value["contract"]);
    if (!value["tricks"].isUndefined())
        record.tricks = json::integer(value["tricks"], 0, handSize);
    json::require(record.contract ? CardPlay(*record.contract).allows(record.play, deal)
                                  : record.play.isEmpty() && !record.tricks);
    return record;
}

} // namespace madang::bridge
