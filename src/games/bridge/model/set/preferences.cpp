#include "games/bridge/model/set/preferences.h"

#include "games/bridge/model/dealing/briefs/brief_text.h"

namespace madang::bridge {
namespace {

constexpr std::array<std::pair<const char*, bool Options::*>, 6> switchNames{
    {{"analyses", &Options::analyses},
     {"hidesHands", &Options::hidesHands},
     {"writesLetters", &Options::writesLetters},
     {"letterPaper", &Options::letterPaper},
     {"printsRed", &Options::printsRed},
     {"printsTables", &Options::printsTables}}};
constexpr EnumNames<PaperLayout, 3> layoutNames{"records", "teaching", "seat"};

} // namespace

Preferences Preferences::fromJson(const QJsonObject& save) {
    Preferences read;
    const QJsonValue order = save["order"];
    read.request.boards = json::integer(order["boards"], 1, mostBoardsToDeal);
    read.request.event = json::text(order["event"]);
    read.request.brief = briefFrom(order["brief"]);
    if (!order["seed"].isUndefined())
        read.request.seed = json::text(order["seed"]).toULongLong();
    for (const auto& [name, option] : switchNames)
        read.options.*option = save[name].toBool(read.options.*option);
    read.options.layout = layoutNames.find(save["layout"].toString()).value_or(read.options.layout);
    read.options.printedSeat = seatNames.find(save["printedSeat"].toString()).value_or(read.options.printedSeat);
    read.recipes = json::listOf(save["recipes"].toArray(), [](const QJsonValue& each) {
        const Brief brief = briefFrom(each["brief"]);
        return Recipe{each["name"].toString(), brief};
    });
    return read;
}

void Preferences::migrate(QJsonObject& save) {
    QJsonObject order = json::object(save["order"]);
    const QJsonValue seats = order.take("seats");
    Brief brief;
    for (const Seat seat : allSeats) {
        if (const Condition condition = conditionFrom(seats[indexOf(seat)]); condition != Condition())
            brief[allHolders[indexOf(seat)]] = {Pattern{condition}};
    }
    order["brief"] = toJson(brief);
    save["order"] = order;
}

void Preferences::addTo(QJsonObject& save) const {
    QJsonObject order{{"boards", request.boards}, {"event", request.event}, {"brief", toJson(request.brief)}};
    if (request.seed)
        order["seed"] = QString::number(*request.seed); // JSON numbers cannot hold 64 bits
    save["order"] = order;
    for (const auto& [name, option] : switchNames)
        save[name] = options.*option;
    save["layout"] = layoutNames[options.layout];
    save["printedSeat"] = seatNames[options.printedSeat];
    save["recipes"] = json::arrayOf(recipes, [](const Recipe& each) {
        return QJsonObject{{"name", each.name}, {"brief", toJson(each.brief)}};
    });
}

} // namespace madang::bridge
