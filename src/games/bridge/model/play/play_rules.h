#pragma once

#include "core/turns/playthrough.h"
#include "games/bridge/model/play/claim.h"
#include "games/bridge/model/play/play_setup.h"
#include "games/bridge/model/play/scoring.h"

#include <variant>

namespace madang::bridge {

using Choice = std::variant<Contract, Card, Claim, Call>;

/// All that changes while a board is played.
struct Position {
    std::optional<Contract> contract = {};
    CardPlay play = {};
    Auction calls = {};
    std::optional<int> claimed = {}; ///< declarer's tricks in all, after a claim

    bool operator==(const Position&) const = default;
};

/// A board in play, as one viewer may see it.
struct View {
    int number = 1;
    Vulnerability vulnerability = Vulnerability::None;
    Mode mode = Mode::Minibridge;
    Seat home = Seat::South;
    Seat scored = Seat::South; ///< a seat of the side whose score is kept
    std::optional<Seat> actor = {};
    bool isBidding = false;
    std::optional<Seat> declarer = {};
    std::optional<Contract> contract = {};
    Sight sight = {};
    std::optional<int> claimed = {};

    bool isOver() const { return !actor; }
    bool isDummy(Seat seat) const { return declarer == partnerOf(seat); }
    bool declares(Seat seat) const { return declarer && pairOf(*declarer) == pairOf(seat); }
    /// The seat whose call, contract or card comes next. The game must not be over.
    Seat turn() const { return contract ? sight.play.turn() : isBidding ? *actor : *declarer; }

    /// With any that were claimed.
    int declarersTricks() const { return claimed.value_or(sight.play.declarersTricks()); }
    int defendersTricks() const { return claimed ? handSize - *claimed : sight.play.defendersTricks(); }

    /// These are 0 until the end.
    ScoreParts declarersScore() const;
    int scoreFor(Seat seat) const { return declares(seat) ? declarersScore().total() : -declarersScore().total(); }
    TableResult result() const { return {contract, declarersTricks(), scoreFor(scored)}; }
};

/// A move, as one viewer may see it.
struct Event {
    Seat seat; ///< that chose, or whose card it was
    Choice choice;
    View before;
    View after;
};

/// Playing a board, for GameModel. Seats are numbered from North.
struct Rules {
    using Setup = bridge::Setup;
    using Position = bridge::Position;
    using Choice = bridge::Choice;
    using Move = Choice;
    using View = bridge::View;
    using Event = bridge::Event;

    static constexpr bool movesCanBeUndone = true;
    static constexpr bool rollsDice = false;

    static const Players& players(const Setup& setup) { return setup.players; }
    static QList<int> actors(const Setup& setup, const Position& position);
    static Move moveFor(const Setup&, const Position&, int /*seat*/, const Choice& choice, Chance&) { return choice; }
    static Position start(const Setup& setup);
    static std::optional<Position> after(const Setup& setup, const Position& position, const Move& move);
    static View viewOf(const Setup& setup, const Position& position, Viewer viewer);
    /// The view of whoever is to choose.
    static View actorsView(const Setup& setup, const Position& position);
    static Event eventOf(const Setup& setup, const Position& before, const Move& move, const Position& next,
                         Viewer viewer);

    static QJsonObject toJson(const Setup& setup) { return setup.toJson(); }
    static QJsonObject toJson(const Position& position);
    static QJsonValue toJson(const Move& move);
    static Setup setupFrom(const QJsonValue& value) { return Setup::fromJson(value); }
    static Position positionFrom(const Setup& setup, const QJsonValue& value);
    static Move moveFrom(const QJsonValue& value);
};

} // namespace madang::bridge
