#pragma once

#include <cstdint>
#include <optional>

namespace madang {

/// Whom a view is for: one seat, or the room, which sees only what everyone may.
class Viewer {
public:
    static Viewer room() { return Viewer(std::nullopt); }
    static Viewer at(int seat) { return Viewer(seat); }

    bool sitsAt(int seat) const { return m_seat == seat; }

private:
    explicit Viewer(std::optional<int> seat) : m_seat(seat) {}

    std::optional<int> m_seat;
};

/// Tells one guest from all others. It is no secret.
enum class GuestId : int {};

/// One moment at which a game waits for a choice. It closes at the next move, undo or new game, and never reopens.
enum class Question : std::uint64_t {};

/// What a seat wants to do in answer to a question. It holds no result of chance.
template <class Choice>
struct Intent {
    int seat = 0;
    Question question = {};
    Choice choice = {};
};

/// What became of an intent.
enum class Ruling { Accepted, TooLate, NotYourTurn, NotAllowed };

} // namespace madang
