#pragma once

#include "core/turns/players.h"
#include "core/turns/seats.h"
#include "games/bridge/model/cards/board.h"
#include "games/bridge/model/play/sight.h"
#include <variant>

namespace madang::bridge {

enum class Mode { Minibridge, Duplicate, Explore };
/// The person's part. The leader sits on declarer's left, and the third hand on the right.
enum class Role { Declarer, Leader, ThirdHand };

/// How boards are played.
struct PlayOptions {
    static PlayOptions fromJson(const QJsonValue& value);
    QJsonObject toJson() const;

    Mode mode = Mode::Minibridge;
    Role role = Role::Declarer;
    PlayedBy level = PlayedBy::Easy;

    bool operator==(const PlayOptions&) const = default;
};

/// The deals played one after another before this one, and what the person's side scored on them.
struct Run {
    int deals = 0;
    int score = 0;
};

/// What stays fixed while a board is played.
struct Setup {
    /// Outside Minibridge, a missing contract is the board's usual one.
    static Setup of(const Board& board, const PlayOptions& options, std::optional<Contract> contract = {});

    Board board; ///< its record has only the contract that is set, and the play that was recorded in it
    PlayOptions options;
    std::optional<Seat> declarer; ///< nobody, in Minibridge at 20 points each
    Seat home = Seat::South;      ///< the person's seat, which is at the foot of the screen
    Players players;
    std::uint64_t seed = 0;
    std::optional<int> placeInSet;
    Run run;
};

/// A claim of all the tricks that are left. Only the model makes one, once the solver has found it good.
class Claim {
public:
    bool operator==(const Claim&) const = default;

private:
    friend class PlayGame;
    friend struct Rules;
    Claim() = default;
};

using Choice = std::variant<Contract, Card, Claim>;

struct Position {
    std::optional<Contract> contract;
    CardPlay play;
    bool claimed = false; ///< by the side whose turn it was

    bool operator==(const Position&) const = default;
};

/// A board in play, as one viewer may see it.
struct View {
    int number = 1;
    Vulnerability vulnerability = Vulnerability::None;
    Mode mode = Mode::Minibridge;
    Seat home = Seat::South;
    std::optional<Seat> declarer;
    std::optional<Contract> contract;
    Sight sight;
    bool claimed = false;

    bool isOver() const { return !declarer || claimed || sight.play.isOver(); }
    bool isDummy(Seat seat) const { return declarer == partnerOf(seat); }
    bool homeDeclares() const { return declarer == home; }
    /// With any that were claimed.
    int declarersTricks() const;
    int defendersTricks() const;
    /// For the person's side. It is 0 until the end.
    int homeScore() const;
};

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
    static Event eventOf(const Setup& setup, const Position& before, const Move& move, const Position& next,
                         Viewer viewer);

    static QJsonObject toJson(const Setup& setup);
    static QJsonObject toJson(const Position& position);
    static QJsonValue toJson(const Move& move);
    static Setup setupFrom(const QJsonValue& value);
    static Position positionFrom(const Setup& setup, const QJsonValue& value);
    static Move moveFrom(const QJsonValue& value);
};

} // namespace madang::bridge
