#include "games/bingo/model/migrations.h"

#include "core/json.h"

namespace madang::bingo {
namespace {

int seatOfSide(const QJsonValue& side) {
    json::require(side == "player" || side == "computer");
    return side == "player" ? 0 : 1;
}

QJsonObject seatedPosition(const QJsonValue& position) {
    return {{"called", position["called"]}, {"turn", seatOfSide(position["turn"])}};
}

/// Version 1 had a "player" and a "computer" where version 2 has seats.
void giveSeats(QJsonObject& save) {
    const QJsonArray players{QJsonObject{{"control", "person"}, {"name", ""}, {"number", 1}},
                             QJsonObject{{"control", save.value("level")}, {"name", ""}, {"number", 1}}};
    QJsonObject history = json::object(save.value("history"));
    history["states"] = json::arrayOf(json::array(history.value("states")), [&](const QJsonValue& state) {
        QJsonObject setup = json::object(state["setup"]);
        setup["players"] = players;
        setup["cards"] = QJsonArray{setup.take("player"), setup.take("computer")};
        setup["first"] = seatOfSide(setup.value("first"));
        QJsonObject game = json::object(state);
        game["setup"] = setup;
        game["start"] = seatedPosition(state["start"]);
        game["position"] = seatedPosition(state["position"]);
        return game;
    });
    save["history"] = history;
    json::require(save.take("level") != "person");
    save["table"] = players;
}

} // namespace

Migrations saveMigrations() {
    return {giveSeats};
}

} // namespace madang::bingo
