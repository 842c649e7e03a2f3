#pragma once

#include "core/table/next_table.h"
#include "core/table/table_session.h"
#include "support/taps.h"
#include "support/venue.h"

namespace madang::test {

/// A game with seats in a simulation. It stands where the page and Autosave would, and keeps its own account of who
/// should be playing each seat, to hold the session to.
///
/// `Kit` has what differs from game to game: see any tests/<id>/simulation.cpp.
template <class Kit>
class TableVenue : public Venue {
public:
    TableVenue(House& house, std::uint64_t seed)
        : m_house(house), m_game{Chance(seed)}, m_table(m_game, house.cast, house.clock) {
        Kit::welcome(m_table, house.room, m_game);
        m_table.showing().setSight(Showing::Sight::Hidden);
        QObject::connect(&m_game, &Model::switched, &m_table, [this] { noteOtherGame(); });
        QObject::connect(&m_game, &Model::rewound, &m_table, [this] { showAll(); });
        QObject::connect(&m_table, &TableSession::seatsChanged, &m_table, [this] { draw(); });
        QObject::connect(&m_game, &Storable::saveWanted, &m_table,
                         [this](const std::function<void()>& then) { m_writes << then; });
        QObject::connect(&m_game, &Model::finished, &m_table,
                         [this](const GameResult& result) { m_results << result; });
        QObject::connect(&m_game, &Model::changed, &m_table, [this] { ++m_changes; });
        m_game.ended = [this] { noteEnding(); };
        QObject::connect(&house.room, &Room::removed, &m_table,
                         [this](GuestId id) { m_standIns[id] = StandIn::Computer; });
        noteOtherGame();
    }

    QString name() const override { return Kit::name; }
    Storable& model() override { return m_game; }
    Session& session() override { return m_table; }
    void setSight(Showing::Sight sight) override { m_table.showing().setSight(sight); }
    std::size_t progress() const override { return qHashMulti(0, m_game.real().moveCount(), m_changes); }

    QString gather(Chance& chance) override {
        if (m_dialog)
            return chooseTable(chance);
        const int roll = chance.below(4);
        if (roll > 1) {
            m_dialog = {m_table.seating().tableForNextGame(), m_house.room.guests()};
            return roll == 2 ? "open New game" : chooseTable(chance);
        }
        m_leftOut.clear();
        if (roll == 0)
            m_table.askOver();
        else
            m_table.playAgain();
        return roll == 0 ? "ask over" : "play again";
    }

    QString hostActs(Chance& chance) override {
        const int roll = chance.below(40);
        if (roll == 0) {
            m_table.undo();
            return "undo";
        }
        if (roll == 1) {
            m_table.redo();
            return "redo";
        }
        if (roll < 5) {
            showAll();
            m_table.pacer().skip();
            return "skip";
        }
        if (const std::optional<int> missing = m_table.missingSeat(); missing && roll < 25) {
            const GuestId guest = *m_game.players()[*missing].guest;
            m_standIns[guest] = roll % 2 == 0 ? StandIn::Screen : StandIn::Computer;
            m_table.setStandIn(guest, m_standIns[guest]);
            return roll % 2 == 0 ? "play it here" : "give it to a computer";
        }
        return moveAtScreen(chance);
    }

    void proceed(Chance& chance) override {
        for (const std::function<void()>& then : std::exchange(m_writes, {}))
            then();
        Showing& showing = m_table.showing();
        if (showing.eventsBegun() < m_game.moveCount() && chance.below(4) == 0)
            showing.reach(showing.eventsBegun());
        else if (!showing.isCaughtUp())
            showAll();
    }

    bool expectsComputer() const override {
        const bool runs = hasThePhones() || m_table.showing().sight() == Showing::Sight::Clear;
        return runs && isAsking() && occupantOf(m_game.actors().first()) == Occupant::Computer;
    }

    void check(Chance& chance) override {
        m_standIns.removeIf(
            [this](QMap<GuestId, StandIn>::iterator each) { return m_house.room.isPresent(each.key()); });
        demand(m_game.players() == m_owners, "A seat has changed its owner in mid-game.");
        checkResults();
        if (isAsking())
            checkWhoActs(m_game.actors().first());
        if (!hasThePhones())
            return;
        checkFaces();
        if (m_game.isAtRest() && m_game.isUntouched())
            checkWatchers();
        checkSecrets(chance);
    }

private:
    using Game = typename Kit::Game;
    using Played = typename Game::Game;
    using Occupant = Seating::Occupant;

    /// The game with its secrets in reach.
    struct OpenGame : Game {
        using Game::Game;
        const Played& real() const { return this->game(); }
        void swapSilently(Played& other) { std::swap(this->liveGame(), other); }
        void noteEnding() override {
            Game::noteEnding();
            ended();
        }

        std::function<void()> ended;
    };

    bool hasThePhones() const { return m_house.room.session() == &m_table; }
    bool isAsking() const { return m_table.showing().isCaughtUp() && m_game.isAtRest() && !m_game.actors().isEmpty(); }

    Occupant occupantOf(int seat) const {
        const Player& owner = m_owners[seat];
        if (!owner.guest)
            return owner.isPerson() ? Occupant::Screen : Occupant::Computer;
        if (m_house.room.isPresent(*owner.guest))
            return Occupant::Phone;
        return std::array{Occupant::Nobody, Occupant::Screen, Occupant::Computer}.at(
            static_cast<int>(m_standIns.value(*owner.guest, StandIn::Nobody)));
    }

    QList<Character> guestsFaces() const {
        QList<Character> faces;
        const SeatedPlayers seated = m_table.seated();
        for (int seat = 0; seat < seated.size(); ++seat) {
            if (seated.players()[seat].isGuest())
                faces << seated.character(seat);
        }
        return faces;
    }

    /// As a page does, it draws only when it is told to.
    void draw() { m_drawnAtScreen = m_table.seating().seatsWith(Occupant::Screen); }

    void showAll() {
        draw();
        m_table.showing().catchUp();
    }

    void noteOtherGame() {
        m_owners = m_game.players();
        m_faces = guestsFaces();
        m_hasEnded = m_game.real().counted;
        m_starsBefore = Kit::starsOf(m_game);
        showAll();
    }

    /// Works out how the same moves would have ended with every owner in their seat.
    void noteEnding() {
        if (m_hasEnded)
            return;
        m_hasEnded = true;
        auto setup = m_game.real().setup;
        setup.players = m_owners;
        Played again(setup);
        for (int move = 0; move < m_game.real().moveCount(); ++move)
            again.play(m_game.real().move(move));
        const QList<int> scores = Kit::scoresOf(again);
        if (const std::optional<GameResult> result = scores.isEmpty() ? std::nullopt : resultOf(m_owners, scores))
            m_resultsDue << *result;
        QList<int> starsDue = m_starsBefore;
        for (int seat = 0; seat < starsDue.size(); ++seat)
            starsDue[seat] += placesOf(scores)[seat] == 1 && m_game.lastTable().contains(m_owners[seat]) ? 1 : 0;
        m_areStarsRight = starsDue == Kit::starsOf(m_game);
    }

    QString chooseTable(Chance& chance) {
        const SeatLimits limits = m_game.seatLimits();
        auto [table, offered] = *std::exchange(m_dialog, std::nullopt);
        if (chance.below(3) == 0)
            table.removeAt(chance.below(static_cast<int>(table.size())));
        while (table.size() < limits.leastSeats || (table.size() < limits.mostSeats && chance.below(3) == 0))
            table.append({chance.below(2) == 0 ? PlayedBy::Easy : PlayedBy::Person});
        table = numbered(table);
        m_leftOut.clear();
        for (const Guest& guest : std::as_const(offered)) {
            if (!guest.isAway && !seatOfGuest(table, guest.id))
                m_leftOut << guest.id;
        }
        m_house.cast.choose({table.first()}, {static_cast<Character>(chance.below(characterCount))});
        m_table.noteChosenTable(table, offered);
        Kit::start(m_game, table, chance);
        return QString("new game for %1, leaving out %2").arg(table.size()).arg(m_leftOut.size());
    }

    QString moveAtScreen(Chance& chance) {
        if (!isAsking() || occupantOf(m_game.actors().first()) != Occupant::Screen)
            return "nothing to do";
        const int seat = m_game.actors().first();
        m_table.takeScreen();
        m_table.setLooking(true);
        demand(m_table.viewer().sitsAt(seat), "A look shows some other seat than the one that is asked.");
        const Ruling ruling =
            m_game.act({seat, m_table.showing().question(), Kit::anyChoice(m_game.view(m_table.viewer()), chance)});
        demand(ruling == Ruling::Accepted, "The screen cannot move for the seat that it asks.");
        return "move at the screen";
    }

    void checkWhoActs(int seat) const {
        const Occupant occupant = occupantOf(seat);
        demand((m_table.personToAct() == seat) == (occupant == Occupant::Screen), "The screen asks the wrong person.");
        demand(m_drawnAtScreen.contains(seat) == (occupant == Occupant::Screen),
               "The screen was not told who has come to it.");
        if (occupant == Occupant::Nobody)
            demand(m_table.missingSeat() == seat, "The table does not name the guest whom it waits for.");
        if (!hasThePhones())
            return;
        for (const Guest& guest : m_house.room.guests()) {
            if (occupant == Occupant::Phone && guest.id == m_owners[seat].guest)
                demand(!tapsOn(m_table.displayFor(guest)).isEmpty(),
                       "The guest whose turn it is has nothing to press.");
            else if (occupant == Occupant::Nobody && !guest.isAway)
                demand(m_table.displayFor(guest).note.startsWith(m_table.seated().name(seat)),
                       "A phone does not name the guest whom the table waits for.");
        }
    }

    /// Whoever had to make do with another face gets their own as it comes free.
    void checkFaces() {
        QList<GuestId> guests;
        for (const Guest& guest : m_house.room.guests())
            guests << guest.id;
        demand(guests != m_guestsSeen || guestsFaces() == m_faces, "A guest's face has changed in mid-game.");
        m_guestsSeen = guests;
        m_faces = guestsFaces();
    }

    void checkWatchers() const {
        const bool isAnyoneWaiting = std::ranges::any_of(m_house.room.guests(), [this](const Guest& guest) {
            return !guest.isAway && !m_leftOut.contains(guest.id) && !seatOfGuest(m_owners, guest.id);
        });
        const auto isTaken = [this](const Player& owner) {
            return owner.guest ? m_house.room.isPresent(*owner.guest) : owner.isPerson();
        };
        demand(!isAnyoneWaiting ||
                   (m_owners.size() == m_game.seatLimits().mostSeats && std::ranges::all_of(m_owners, isTaken)),
               "A guest watches a new game in which a seat is free, or belongs to someone who is absent.");
    }

    void checkResults() {
        demand(m_areStarsRight, "The stars are not those of the same moves with no stand-in.");
        if (!m_writes.isEmpty())
            return; // a result counts once it is on disk
        const auto isSame = [](const GameResult& one, const GameResult& other) {
            return one.ending == other.ending && one.opponent == other.opponent;
        };
        demand(std::ranges::equal(m_results, m_resultsDue, isSame),
               "The result is not that of the same moves with no stand-in.");
        m_results.clear();
        m_resultsDue.clear();
    }

    void checkSecrets(Chance& chance) {
        const Guest guest = chance.pick(m_house.room.guests());
        std::optional<Played> twin = Kit::withOtherSecrets(m_game.real(), seatOfGuest(m_owners, guest.id), chance);
        if (!twin || m_game.isHoldingBack())
            return;
        const PhoneDisplay shown = m_table.displayFor(guest);
        m_game.swapSilently(*twin);
        const PhoneDisplay shownOfTwin = m_table.displayFor(guest);
        m_game.swapSilently(*twin);
        demand(shown == shownOfTwin, "What a guest is shown depends on another's secret.");
    }

    House& m_house;
    OpenGame m_game;
    TableSession m_table;
    QList<std::function<void()>> m_writes;
    QList<int> m_drawnAtScreen;
    std::optional<std::pair<Players, QList<Guest>>> m_dialog; ///< what New game showed when it was opened

    Players m_owners;
    QList<Character> m_faces;
    QList<GuestId> m_guestsSeen;
    QMap<GuestId, StandIn> m_standIns;
    QList<GuestId> m_leftOut;
    int m_changes = 0;
    bool m_hasEnded = false;
    QList<GameResult> m_results;
    QList<GameResult> m_resultsDue;
    QList<int> m_starsBefore;
    bool m_areStarsRight = true;
};

} // namespace madang::test
