#pragma once

#include "core/chance.h"
#include "core/turns/players.h"
#include "core/turns/seats.h"

#include <concepts>

namespace madang {

/// What a turn-based game must say about itself to be played by a GameModel. All of it is pure functions.
///
/// A Setup is what stays fixed, a Position is all that changes, and a Move leads from one position to the next. These
/// hold the secrets. A Choice is what a seat wants, a View is a position as one viewer may see it, and an Event is a
/// move as they may see it.
template <class Rules>
concept GameRules = requires(const typename Rules::Setup& setup, const typename Rules::Position& position,
                             const typename Rules::Move& move, const typename Rules::Choice& choice, Chance& chance,
                             int seat, Viewer viewer, const QJsonValue& value) {
    { Rules::movesCanBeUndone } -> std::convertible_to<bool>;
    // If so, a move is shown only once it is on disk.
    { Rules::rollsDice } -> std::convertible_to<bool>;
    { Rules::players(setup) } -> std::same_as<const Players&>;
    // The seats that may act. There can be several at once.
    { Rules::actors(setup, position) } -> std::same_as<QList<int>>;
    // What that seat's choice comes to. It draws whatever chance decides.
    { Rules::moveFor(setup, position, seat, choice, chance) } -> std::same_as<typename Rules::Move>;
    { Rules::start(setup) } -> std::same_as<typename Rules::Position>;
    // Empty for a move that is not allowed.
    { Rules::after(setup, position, move) } -> std::same_as<std::optional<typename Rules::Position>>;
    { Rules::viewOf(setup, position, viewer) } -> std::same_as<typename Rules::View>;
    { Rules::eventOf(setup, position, move, position, viewer) } -> std::same_as<typename Rules::Event>;
    { Rules::setupFrom(Rules::toJson(setup)) } -> std::same_as<typename Rules::Setup>;
    { Rules::positionFrom(setup, Rules::toJson(position)) } -> std::same_as<typename Rules::Position>;
    { Rules::moveFrom(Rules::toJson(move)) } -> std::same_as<typename Rules::Move>;
};

/// One game from its start: the moves made, the position after each, and the moves that were taken back.
template <GameRules Rules>
class Playthrough {
public:
    using Setup = typename Rules::Setup;
    using Position = typename Rules::Position;
    using Move = typename Rules::Move;

    explicit Playthrough(Setup chosen) : setup(std::move(chosen)), m_positions{Rules::start(setup)} {}

    int moveCount() const { return m_played; }
    const Move& move(int index) const { return m_moves[index]; }
    const Position& positionBefore(int index) const { return m_positions[index]; }
    const Position& position() const { return m_positions[m_played]; }

    bool allows(const Move& next) const { return Rules::after(setup, position(), next).has_value(); }

    /// False if the move is not allowed.
    bool play(const Move& next) {
        std::optional<Position> after = Rules::after(setup, position(), next);
        if (!after)
            return false;
        forgetUndoneMoves();
        m_moves.append(next);
        m_positions.append(std::move(*after));
        ++m_played;
        return true;
    }

    /// The number of moves that had been made when a person last had to choose.
    std::optional<int> lastChoice() const {
        for (int count = m_played - 1; count >= 0; --count) {
            if (waitsForPerson(m_positions[count]))
                return count;
        }
        return std::nullopt;
    }

    /// The same, going forward through the moves that were taken back.
    std::optional<int> nextChoice() const {
        for (int count = m_played + 1; count <= m_moves.size(); ++count) {
            if (count == m_moves.size() || waitsForPerson(m_positions[count]))
                return count;
        }
        return std::nullopt;
    }

    void goTo(int count) { m_played = count; }

    void forgetUndoneMoves() {
        m_moves.erase(m_moves.cbegin() + m_played, m_moves.cend());
        m_positions.erase(m_positions.cbegin() + m_played + 1, m_positions.cend());
    }

    QJsonObject toJson() const {
        return {{"setup", Rules::toJson(setup)},
                {"start", Rules::toJson(m_positions.first())},
                {"moves", json::arrayOf(m_moves, [](const Move& made) { return Rules::toJson(made); })},
                {"played", m_played},
                {"position", Rules::toJson(position())},
                {"undone", undone},
                {"hinted", hinted},
                {"watched", watched},
                {"counted", counted}};
    }

    static Playthrough fromJson(const QJsonValue& value) {
        Playthrough game(Rules::setupFrom(value["setup"]));
        game.undone = json::boolean(value["undone"]);
        game.hinted = json::boolean(value["hinted"]);
        game.watched = value["watched"].toBool();
        game.counted = json::boolean(value["counted"]);
        game.startFrom(Rules::positionFrom(game.setup, value["start"]));
        for (const Move& made : json::listOf(json::array(value["moves"]), Rules::moveFrom)) {
            if (!game.play(made))
                break;
        }
        const int played = json::integer(value["played"], 0, INT_MAX);
        const Position stored = Rules::positionFrom(game.setup, value["position"]);
        // After a rule is corrected, the moves may lead somewhere else. What the player last saw wins.
        if (played <= game.m_played && game.m_positions[played] == stored)
            game.goTo(played);
        else
            game.startFrom(stored);
        return game;
    }

    Setup setup;
    bool undone = false; ///< a move has been taken back
    bool hinted = false;
    bool watched = false; ///< its last move was shown to the person, not made by them
    bool counted = false; ///< it has ended once, so another ending after an undo is not a new result

private:
    bool waitsForPerson(const Position& at) const {
        return std::ranges::any_of(Rules::actors(setup, at),
                                   [this](int seat) { return Rules::players(setup)[seat].isPerson(); });
    }

    void startFrom(const Position& first) {
        m_moves.clear();
        m_positions = {first};
        m_played = 0;
    }

    QList<Move> m_moves;
    QList<Position> m_positions; ///< one more than the moves
    int m_played = 0;
};

} // namespace madang
