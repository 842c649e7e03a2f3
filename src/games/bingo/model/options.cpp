#include "games/bingo/model/options.h"

namespace madang::bingo {
namespace {

constexpr EnumNames<FirstCall, 3> firstCallNames{"player", "computer", "in-turn"};

int firstOf(const Players& players, bool person) {
    return static_cast<int>(std::ranges::find(players, person, &Player::isPerson) - players.begin());
}

} // namespace

std::optional<int> onlyComputerAmong(const Players& players) {
    return players.size() - peopleAmong(players) == 1 ? std::optional(firstOf(players, false)) : std::nullopt;
}

std::optional<int> firstPersonAmong(const Players& players) {
    return peopleAmong(players) > 0 ? std::optional(firstOf(players, true)) : std::nullopt;
}

int Options::firstSeatAt(const Players& table) const {
    const bool isPerson = firstCall != FirstCall::Computer;
    if (firstSeat && *firstSeat < table.size() && table[*firstSeat].isPerson() == isPerson)
        return *firstSeat;
    return firstOf(table, isPerson) % static_cast<int>(table.size());
}

QJsonObject Options::toJson() const {
    QJsonObject save{{"table", madang::toJson(players)},
                     {"side", grid.side},
                     {"pool", pool.toJson()},
                     {"lines", target},
                     {"hidden", hidden},
                     {"countsAloud", countsAloud},
                     {"firstCall", firstCallNames[firstCall]},
                     {"tieGoesToPlayer", tieGoesToPeople}};
    if (firstSeat)
        save["firstSeat"] = *firstSeat;
    return save;
}

Options Options::fromJson(const QJsonObject& save) {
    const Grid grid{save.contains("side") ? json::integer(save["side"], narrowestSide, widestSide) : widestSide};
    Options saved{playersFrom(save["table"], Rules::mostSeats),
                  grid,
                  Pool::fromJson(save["pool"]),
                  json::integer(save["lines"], 1, grid.side),
                  json::boolean(save["hidden"]),
                  save["countsAloud"].toBool(true),
                  json::named(save["firstCall"], firstCallNames),
                  json::boolean(save["tieGoesToPlayer"])};
    if (save.contains("firstSeat"))
        saved.firstSeat = json::integer(save["firstSeat"], 0, Rules::mostSeats - 1);
    json::require(saved.pool.size() >= grid.cellCount());
    return saved;
}

} // namespace madang::bingo
