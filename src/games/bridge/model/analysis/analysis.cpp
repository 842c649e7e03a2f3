#include "games/bridge/model/analysis/analysis.h"

namespace madang::bridge {

QJsonObject toJson(const Analysis& analysis) {
    const auto contract = [](const ParContract& each) {
        return QJsonArray{each.level, strainNames[each.strain], holderNames[each.declarers], each.overtricks};
    };
    return {{"tricks", json::arrayOf(analysis.tricks, [](const auto& row) { return json::arrayOf(row); })},
            {"score", analysis.scoreForNorthSouth},
            {"contracts", json::arrayOf(analysis.contracts, contract)}};
}

Analysis analysisFrom(const QJsonValue& value) {
    Analysis analysis;
    for (const Seat seat : allSeats) {
        for (const Strain strain : allStrains) {
            const int tricks = json::integer(value["tricks"][indexOf(seat)][indexOf(strain)], 0, handSize);
            analysis.tricks[indexOf(seat)][indexOf(strain)] = static_cast<std::uint8_t>(tricks);
        }
    }
    analysis.scoreForNorthSouth = json::integer(value["score"], -7600, 7600);
    analysis.contracts = json::listOf(json::array(value["contracts"]), [](const QJsonValue& each) {
        return ParContract{json::integer(each[0], 1, 7), json::named(each[1], strainNames),
                           json::named(each[2], holderNames), json::integer(each[3], -handSize, 6)};
    });
    // DDS reports some sacrifices as making exactly, and so did saves of its answers. The table is always right.
    for (ParContract& contract : analysis.contracts)
        contract.overtricks =
            analysis.tricksOf(allSeats[indexOf(contract.declarers) % 4], contract.strain) - 6 - contract.level;
    return analysis;
}

} // namespace madang::bridge
