#include "games/race/model/odds.h"

#include <cmath>

namespace madang::race {
namespace {

constexpr double tolerance = 1e-10;

/// A state is the start of a turn: the roller's square, the other's, and whether the other owes a turn.
/// Each has two entries in the table, the roller's chance and the other's, and then come those of a won game.
constexpr int stateCount = finish * finish * 2;
constexpr int won = 2 * stateCount;
constexpr int lost = won + 1;

int entryOf(int roller, int other, bool otherOwes) {
    return 2 * ((roller * finish + other) * 2 + (otherOwes ? 1 : 0));
}

/// Where seat 0's chance stands in the table. Nobody may be at the wheel.
int entryOf(const Position& position) {
    if (position.isOver())
        return position.winner() == 0 ? won : lost;
    const int other = 1 - position.turn;
    return entryOf(position.squares[position.turn], position.squares[other], position.owesTurn[other]) + position.turn;
}

/// Where a roll leads. The two entries differ only if there is a choice on the way.
struct Outcome {
    int one;
    int other;
    bool rollerChooses;
};

Outcome outcomeOf(const Position& start, int die, HouseRules rules) {
    const Position after = *moved(start, {Move::Kind::Roll, die}, rules);
    if (!after.chooser)
        return {entryOf(after), entryOf(after), true};
    const QList<Move> choices = choicesAt(after);
    return {entryOf(*moved(after, choices[0], rules)), entryOf(*moved(after, choices[1], rules)), after.chooser == 0};
}

} // namespace

std::optional<Odds> Odds::solve(HouseRules rules, const Cancelled& cancelled) {
    std::vector<std::array<Outcome, 6>> outcomes(stateCount);
    for (int state = 0; state < stateCount; ++state) {
        const Position start{2, {state / 2 / finish, state / 2 % finish}, {false, state % 2 == 1}};
        for (int die = 1; die <= 6; ++die)
            outcomes[state][die - 1] = outcomeOf(start, die, rules);
    }

    Odds odds(rules);
    std::vector<double>& chances = odds.m_chances;
    chances.assign(lost + 1, 0.5);
    chances[won] = 1;
    chances[lost] = 0;
    for (double change = 1; change > tolerance;) {
        if (cancelled())
            return std::nullopt;
        change = 0;
        // From the finish backwards, so that most of what a state needs has just been improved.
        for (std::size_t state = stateCount; state-- > 0;) {
            double sum = 0;
            for (const Outcome& outcome : outcomes[state]) {
                const auto [worse, better] = std::minmax(chances[outcome.one], chances[outcome.other]);
                sum += outcome.rollerChooses ? better : worse;
            }
            change = std::max(change, std::abs(sum / 6 - chances[2 * state]));
            chances[2 * state] = sum / 6;
            chances[2 * state + 1] = 1 - sum / 6;
        }
    }
    return odds;
}

double Odds::chanceInDuel(int seat, int rival, const Position& position) const {
    // A missed turn puts a player's next roll a whole round later.
    const auto waitOf = [&](int who) {
        return (who - position.turn + position.seats) % position.seats + (position.owesTurn[who] ? position.seats : 0);
    };
    const int first = waitOf(seat) < waitOf(rival) ? seat : rival;
    const int second = seat + rival - first;
    const bool rollsTwice = waitOf(second) - waitOf(first) > position.seats;
    return m_chances[entryOf(position.squares[first], position.squares[second], rollsTwice) + (first == seat ? 0 : 1)];
}

double Odds::chanceOf(int seat, const Position& position) const {
    if (position.isOver())
        return position.winner() == seat ? 1 : 0;
    if (position.chooser)
        return chanceOf(seat, *moved(position, bestChoice(position), m_rules));
    double against = 0;
    for (int rival = 0; rival < position.seats; ++rival) {
        if (rival != seat)
            against += 1 / std::max(chanceInDuel(seat, rival, position), tolerance) - 1;
    }
    return 1 / (1 + against);
}

Move Odds::bestChoice(const Position& position) const {
    return std::ranges::max(choicesAt(position), {}, [&](Move choice) {
        return chanceOf(*position.chooser, *moved(position, choice, m_rules));
    });
}

} // namespace madang::race
