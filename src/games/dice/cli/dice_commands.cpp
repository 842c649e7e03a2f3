#include "games/dice/cli/dice_commands.h"

#include "games/dice/model/whole_game.h"

#include <QJsonDocument>

#include <cmath>

namespace madang::dice {
namespace {

using namespace cli;

QJsonObject byValue(const Mix& mix) {
    QJsonObject chances;
    for (const Value value : allValues)
        chances[QString::number(value.number())] = std::round(mix[value.rank()] * 1e9) / 1e9;
    return chances;
}

Exit runStrategy(Arguments& arguments) {
    arguments.expect({{"beaten-claim-pays", "Under the house rule that a beaten claim pays."},
                      {"points", "For a whole two-player game in which the claimer has so many, 2 to 18.", "count"}});
    const auto rule = arguments.has("beaten-claim-pays") ? BeatenClaim::Pays : BeatenClaim::IsFree;
    const Strategy strategy =
        arguments.has("points")
            ? WholeGame(rule).strategyAt(arguments.integer("points", pointsToStayIn, WholeGame::mostPoints))
            : strategyOf(PlayedBy::Expert, rule);
    QJsonObject claims;
    for (const Value roll : allValues)
        claims[QString::number(roll.number())] = byValue(strategy.claims[roll.rank()]);
    print(QJsonDocument(QJsonObject{{"claim", claims}, {"doubt", byValue(strategy.doubts)}}).toJson());
    return Exit::Done;
}

} // namespace

QList<cli::Command> commands() {
    return {{"dice", "strategy", "Print the Expert's strategy in Bluff Dice, as JSON.", runStrategy}};
}

} // namespace madang::dice
