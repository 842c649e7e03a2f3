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

QJsonObject Options::toJson() const {
    return {{"table", madang::toJson(players)},
            {"side", grid.side},
            {"pool", pool.toJson()},
            {"lines", target},
            {"hidden", hidden},
            {"countsAloud", countsAloud},
            {"firstCall", firstCallNames[firstCall]},
            {"tieGoesToPlayer", tieGoesToPeople}};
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
    json::require(saved.pool.size() >= grid.cellCount());
    return saved;
}

} // namespace madang::bingo
