#include "cli/commands.h"
#include "games/dice/model/strategy.h"

#include <QJsonDocument>

#include <cmath>

namespace madang::cli {
namespace {

QJsonObject byValue(const dice::Mix& mix) {
    QJsonObject chances;
    for (const dice::Value value : dice::allValues)
        chances[QString::number(value.number())] = std::round(mix[value.rank()] * 1e9) / 1e9;
    return chances;
}

} // namespace

Exit diceStrategy(Arguments& arguments) {
    arguments.expect({{"beaten-claim-pays", "Under the house rule that a beaten claim pays."}});
    const auto rule = arguments.has("beaten-claim-pays") ? dice::BeatenClaim::Pays : dice::BeatenClaim::IsFree;
    const dice::Strategy& strategy = dice::strategyOf(PlayedBy::Expert, rule);
    QJsonObject claims;
    for (const dice::Value roll : dice::allValues)
        claims[QString::number(roll.number())] = byValue(strategy.claims[roll.rank()]);
    print(QJsonDocument(QJsonObject{{"claim", claims}, {"doubt", byValue(strategy.doubts)}}).toJson());
    return Exit::Done;
}

} // namespace madang::cli
