#include "games/bridge/model/play/plain_choice.h"
#include "games/bridge/words/bridge_phones.h"
#include "support/table_venue.h"

namespace madang::bridge {

namespace {

/// 1 for one player of the side that scored, who is a person if it has one. Empty if neither did.
QList<int> standingsOf(const Players& players, int northSouthScore) {
    if (northSouthScore == 0)
        return {};
    const Seat first = northSouthScore > 0 ? Seat::North : Seat::East;
    QList<int> standings(players.size());
    standings[indexOf(players[indexOf(first)].isPerson() ? first : partnerOf(first))] = 1;
    return standings;
}

struct BridgeKit {
    using Game = PlayGame;
    using Played = Game::Game;

    static constexpr auto name = "bridge";
    static constexpr auto welcome = welcomeGuests;

    static QList<int> scoresOf(const Played& played) {
        return standingsOf(played.setup.players,
                           Rules::viewOf(played.setup, played.position(), Viewer::room()).scoreFor(Seat::North));
    }

    static QList<int> starsOf(const Game& /*game*/) { return {}; }

    static void start(Game& game, const Players& table, Chance& chance) {
        game.seat(table);
        game.playFresh(
            {.mode = chance.below(4) == 0 ? Mode::Bridge : Mode::Minibridge, .playsForPartner = chance.below(2) == 0});
    }

    static Choice anyChoice(const View& view, Chance& /*chance*/) { return plainChoice(view); }

    /// Two hidden hands swap small cards of a suit, which changes neither their points nor what they could play.
    static std::optional<Played> withOtherSecrets(const Played& real, std::optional<int> seat, Chance& chance) {
        const Sight sight = Rules::viewOf(real.setup, real.position(), seat ? Viewer::at(*seat) : Viewer::room()).sight;
        const Seat one = chance.pick(allSeats);
        const Seat other = clockwise(one, chance.between(1, 3));
        if (sight.hands[one] || sight.hands[other])
            return std::nullopt;
        Setup setup = real.setup;
        Deal& deal = setup.board.deal;
        for (const Suit suit : allSuits) {
            const auto smallsOf = [&](Seat holder) {
                return cardsOf(deal[holder].without(sight.play.gone()) & Hand::of(suit, twoToNine));
            };
            if (smallsOf(one).isEmpty() || smallsOf(other).isEmpty())
                continue;
            const Hand both = smallsOf(one).first().alone() | smallsOf(other).first().alone();
            deal[one].bits ^= both.bits;
            deal[other].bits ^= both.bits;
        }
        Played twin(setup);
        for (int index = 0; index < real.moveCount(); ++index)
            twin.play(real.move(index));
        return twin;
    }
};

const bool addedBridgeTable = test::addVenue<test::TableVenue<BridgeKit>>();

} // namespace

} // namespace madang::bridge
