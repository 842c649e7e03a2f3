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
constexpr EnumNames<PaperLayout, 4> layoutNames{"records", "teaching", "seat", "quiz"};

QJsonObject requestToJson(const DealRequest& request) {
    QJsonObject order{{"boards", request.boards}, {"event", request.event}, {"brief", toJson(request.brief)}};
    if (request.seed)
        order["seed"] = QString::number(*request.seed); // JSON numbers cannot hold 64 bits
    return order;
}

DealRequest requestFrom(const QJsonValue& order) {
    DealRequest request;
    request.boards = json::integer(order["boards"], 1, mostBoardsToDeal);
    request.event = json::text(order["event"]);
    request.brief = briefFrom(order["brief"]);
    if (!order["seed"].isUndefined())
        request.seed = json::text(order["seed"]).toULongLong();
    return request;
}

QJsonObject optionsToJson(const Options& options) {
    QJsonObject save{{"layout", layoutNames[options.layout]},
                     {"printedSeat", options.printedSeat ? seatNames[*options.printedSeat] : "all"}};
    for (const auto& [name, option] : switchNames)
        save[name] = options.*option;
    return save;
}

Options optionsFrom(const QJsonObject& save) {
    Options options;
    for (const auto& [name, option] : switchNames)
        options.*option = save[name].toBool(options.*option);
    options.layout = layoutNames.find(save["layout"].toString()).value_or(options.layout);
    options.printedSeat = seatNames.find(save["printedSeat"].toString("S"));
    return options;
}

QJsonObject recipeToJson(const Recipe& recipe) {
    return {{"name", recipe.name}, {"brief", toJson(recipe.brief)}};
}

Recipe recipeFrom(const QJsonValue& value) {
    const Brief brief = briefFrom(value["brief"]);
    return {value["name"].toString(), brief};
}

} // namespace

void BridgePreferences::migrate(QJsonObject& save) {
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

DealRequest BridgePreferences::request() const {
    DealRequest last = m_request;
    last.seed.reset();
    return last;
}

void BridgePreferences::noteRequest(const DealRequest& wanted) {
    const std::optional<std::uint64_t> seed = wanted.seed ? wanted.seed : lastSeed();
    m_request = wanted;
    m_request.seed = seed;
    emit changed();
}

void BridgePreferences::setRecipes(const QList<Recipe>& own) {
    m_recipes = own;
    emit changed();
}

void BridgePreferences::setOptions(const Options& chosen) {
    const bool analysed = m_options.analyses;
    m_options = chosen;
    if (chosen.analyses != analysed)
        emit analysisSwitched();
    emit changed();
}

void BridgePreferences::setOption(bool Options::*option, bool on) {
    Options chosen = m_options;
    chosen.*option = on;
    setOptions(chosen);
}

Storable::Snapshot BridgePreferences::snapshot() const {
    return [last = m_request, chosen = m_options, own = m_recipes] {
        QJsonObject save = optionsToJson(chosen);
        save["order"] = requestToJson(last);
        save["recipes"] = json::arrayOf(own, recipeToJson);
        return save;
    };
}

Storable::Restoration BridgePreferences::prepareRestore(const QJsonObject& save) {
    const DealRequest last = requestFrom(save["order"]);
    const QList<Recipe> own = json::listOf(save["recipes"].toArray(), recipeFrom);
    return [this, last, own, chosen = optionsFrom(save)] {
        m_request = last;
        m_recipes = own;
        setOptions(chosen);
    };
}

} // namespace madang::bridge
