#include "games/race/words/race_phones.h"
#include "support/table_venue.h"

namespace madang::race {
namespace {

struct Kit {
    using Game = RaceGame;
    using Played = Game::Game;
    static constexpr auto name = "race";
    static constexpr auto welcome = welcomeGuests;

    static QList<int> scoresOf(const Played& played) { return played.position().scores(); }
    static QList<int> starsOf(const Game& game) { return game.wins(); }

    static void start(Game& game, const Players& table, Chance& /*chance*/) { game.newGame(table, {}); }

    static Choice anyChoice(const View& view, Chance& chance) {
        const Move move = view.position.chooser ? chance.pick(choicesAt(view.position)) : Move{Move::Kind::Roll};
        return {move.kind, move.value};
    }

    /// A race has none.
    static std::optional<Played> withOtherSecrets(const Played&, std::optional<int>, Chance&) { return std::nullopt; }
};

const bool addedTable = test::addVenue<test::TableVenue<Kit>>();

} // namespace
} // namespace madang::race
