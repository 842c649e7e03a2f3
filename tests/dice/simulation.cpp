#include "games/dice/words/dice_phones.h"
#include "support/table_venue.h"

namespace madang::dice {
namespace {

struct Kit {
    using Game = DiceGame;
    using Played = Game::Game;
    static constexpr auto name = "dice";
    static constexpr auto welcome = welcomeGuests;

    static QList<int> scoresOf(const Played& played) { return played.position().scores(); }
    static QList<int> starsOf(const Game& game) { return game.wins(); }

    static void start(Game& game, const Players& table, Chance& chance) {
        game.newGame(table, chance.below(2) == 0 ? BeatenClaim::IsFree : BeatenClaim::Pays, chance.between(1, 2));
    }

    static Choice anyChoice(const View& view, Chance& chance) {
        if (view.open.claim)
            return {chance.below(2) == 0 ? Choice::Kind::Doubt : Choice::Kind::Believe};
        return {Choice::Kind::Claim, chance.pick(allValues)};
    }

    /// Every roll of another seat that nobody has doubted is rolled again.
    static std::optional<Played> withOtherSecrets(const Played& real, std::optional<int> seat, Chance& chance) {
        const auto rollAfter = [&](int moves) {
            const Position& position = real.positionBefore(moves);
            const bool isDoubted = moves + 1 < real.moveCount() && real.move(moves + 1).kind == Move::Kind::Doubt;
            return isDoubted || position.open.claimer == seat ? position.secret : Value::rolled(chance);
        };
        Setup setup = real.setup;
        setup.firstRoll = rollAfter(0);
        Played twin(setup);
        for (int index = 0; index < real.moveCount(); ++index) {
            Move move = real.move(index);
            move.nextSecret = rollAfter(index + 1);
            twin.play(move);
        }
        return twin;
    }
};

const bool addedTable = test::addVenue<test::TableVenue<Kit>>();

} // namespace
} // namespace madang::dice
