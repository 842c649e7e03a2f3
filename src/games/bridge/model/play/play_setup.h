#pragma once

#include "core/turns/players.h"
#include "games/bridge/model/coach/practice.h"
#include "games/bridge/model/play/match.h"

namespace madang::bridge {

/// Duplicate is the play of a given contract, Bridge is bid first, and Practice is one call.
enum class Mode { Minibridge, Duplicate, Explore, Bridge, Practice };

/// The part of a person who plays alone without bidding. The leader sits on declarer's left, and the third hand on the
/// right.
enum class Role { Declarer, Leader, ThirdHand };

/// How boards are played.
struct PlayOptions {
    static PlayOptions fromJson(const QJsonValue& value);
    QJsonObject toJson() const;

    bool bids() const { return mode == Mode::Bridge || mode == Mode::Practice; }
    bool takesGuests() const { return mode != Mode::Explore && mode != Mode::Practice; }

    Mode mode = Mode::Minibridge;
    Role role = Role::Declarer;
    PlayedBy level = PlayedBy::Easy;
    bool playsForPartner = true; ///< a person who is dummy plays the hand of a computer who declares
    PracticeTopic topic = PracticeTopic::Openings;

    bool operator==(const PlayOptions&) const = default;
};

/// The deals played one after another, and what the side whose score is kept scored on them.
struct Run {
    int deals = 0;
    int score = 0;
};

/// The set that a board came from.
struct BoardSource {
    int place = 0;
    QString setName = {};
};

/// A table is entered as two partners and then the other two: South, North, West and East.
Players soloTable(PlayedBy level);

/// What stays fixed while a board is played, and what it belongs to.
struct Setup {
    /// Where a contract is needed, a missing one is the board's usual one. With no table, one person plays alone.
    static Setup of(const Board& board, const PlayOptions& options, std::optional<Contract> contract = {},
                    const Players& table = {});
    static Setup fromJson(const QJsonValue& value);
    QJsonObject toJson() const;

    /// Who chooses for that declarer and for dummy.
    Seat pilotFor(Seat declaring) const;
    /// Of the side whose score is kept: that of someone who plays alone, or else South.
    Seat scoredSeat() const { return sharesScreen(players) && options.mode != Mode::Explore ? Seat::South : home; }
    /// With this board, once it has ended.
    Run runSoFar() const;

    Board board; ///< its record has only what this way of playing uses
    PlayOptions options;
    Players table;
    Players players;              ///< by seat
    std::optional<Seat> declarer; ///< where there is no bidding. Nobody, in Minibridge at 20 points each
    Seat home = Seat::South;      ///< at the foot of the screen
    std::uint64_t seed = 0;
    QList<Card> opening; ///< played before anyone sat down
    std::optional<BoardSource> source;
    Run run;                                ///< before this board
    std::optional<TableResult> firstEnding; ///< trying again does not change it
    std::optional<Match> match;
};

} // namespace madang::bridge
