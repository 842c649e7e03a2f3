#include "games/race/model/moves.h"

#include <algorithm>

namespace madang::race {
namespace {

using Kind = Effect::Kind;

/// Plays one move out on a position of its own.
class Chain {
public:
    Chain(const Position& start, HouseRules rules, QList<Effect>* effects)
        : m_now(start), m_start(start), m_rules(rules), m_effects(effects) {}

    Position play(Move move) {
        if (move.kind == Move::Kind::Roll) {
            shift(m_now.turn, move.value);
            note(Kind::Walk, m_now.turn, move.value);
            arrive(m_now.turn);
        } else {
            choose(move);
        }
        while (isRunning() && !m_now.victims.isEmpty())
            sendBack(m_now.victims.takeLast());
        if (isRunning())
            passTurn();
        return m_now;
    }

private:
    bool isRunning() const { return !m_now.chooser && !m_now.isOver(); }

    void shift(int seat, int by) { m_now.squares[seat] = std::clamp(m_now.squares[seat] + by, 0, finish); }

    void note(Kind kind, int seat, int value = 0) {
        if (m_effects)
            m_effects->append({kind, seat, value, m_effects->isEmpty() ? m_start : m_effects->last().after, m_now});
    }

    void pushOn(Kind kind, int seat, int by) {
        shift(seat, by);
        note(kind, seat);
        if (!m_rules.noChains)
            arrive(seat);
    }

    void arrive(int seat) {
        const int square = m_now.squares[seat];
        if (square == 0 || landOnOthers(seat))
            return;
        switch (track[square]) {
        case Square::Plain: return;
        case Square::Mine: return pushOn(Kind::Mine, seat, -setBack);
        case Square::Tunnel: return pushOn(Kind::Tunnel, seat, tunnelLength);
        case Square::Pause: m_now.owesTurn[seat] = true; return note(Kind::Pause, seat);
        case Square::Wheel: m_now.chooser = seat; return note(Kind::Wheel, seat);
        }
    }

    bool landOnOthers(int seat) {
        const qsizetype waiting = m_now.victims.size();
        for (int later = m_now.seats - 1; later > 0; --later) {
            if (const int other = (seat + later) % m_now.seats; m_now.squares[other] == m_now.squares[seat])
                m_now.victims.append({other, m_now.squares[other]});
        }
        return m_now.victims.size() > waiting;
    }

    void sendBack(Position::Victim victim) {
        if (m_now.squares[victim.seat] == victim.square) // an earlier victim's chain may have moved it already
            pushOn(Kind::SentBack, victim.seat, -setBack);
    }

    void choose(Move move) {
        const int chooser = *m_now.chooser;
        m_now.chooser.reset();
        if (move.kind == Move::Kind::Swap)
            std::swap(m_now.squares[chooser], m_now.squares[move.value]);
        else
            shift(move.value, m_rules.bombSendsBackSix ? -setBack : -finish);
        note(move.kind == Move::Kind::Swap ? Kind::Swap : Kind::Bomb, chooser, move.value);
    }

    void passTurn() {
        for (;;) {
            m_now.turn = (m_now.turn + 1) % m_now.seats;
            if (!m_now.owesTurn[m_now.turn])
                return;
            m_now.owesTurn[m_now.turn] = false;
            note(Kind::MissedTurn, m_now.turn);
        }
    }

    Position m_now;
    Position m_start;
    HouseRules m_rules;
    QList<Effect>* m_effects;
};

bool isAllowed(const Position& position, Move move) {
    if (move.kind == Move::Kind::Roll)
        return !position.chooser && move.value >= 1 && move.value <= 6;
    return position.chooser && move.value >= 0 && move.value < position.seats && move.value != position.chooser;
}

} // namespace

std::optional<int> Position::winner() const {
    const auto seat = std::ranges::find(squares, finish) - squares.begin();
    return seat < seats ? std::optional(static_cast<int>(seat)) : std::nullopt;
}

std::optional<Position> moved(const Position& position, Move move, HouseRules rules, QList<Effect>* effects) {
    if (position.isOver() || !isAllowed(position, move))
        return std::nullopt;
    return Chain(position, rules, effects).play(move);
}

QList<Move> choicesAt(const Position& position) {
    QList<Move> choices;
    for (int seat = 0; position.chooser && seat < position.seats; ++seat) {
        if (seat != position.chooser)
            choices << Move{Move::Kind::Swap, seat} << Move{Move::Kind::Bomb, seat};
    }
    return choices;
}

} // namespace madang::race
