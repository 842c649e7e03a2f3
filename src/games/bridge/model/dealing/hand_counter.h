#pragma once

#include "games/bridge/model/dealing/conditions.h"
#include "games/bridge/model/dealing/shuffler.h"

#include <vector>

namespace madang::bridge {

/// The ways to choose `some` of `all`, which is at most 52. 0 if there are not so many, or `some` is negative.
std::uint64_t choose(int all, int some);

/// Counts the hands that meet one seat's condition, shape by shape, and draws among them evenly.
class HandCounter {
public:
    /// A hand is the condition's own cards, and any of the free ones.
    HandCounter(const Condition& condition, Hand free);

    /// Those that some hand has.
    const std::vector<Shape>& shapes() const { return m_shapes; }
    std::uint64_t handsWith(std::size_t shapeIndex) const { return m_endings[shapeIndex][0][0]; }
    std::uint64_t total() const;

    Hand draw(std::size_t shapeIndex, Shuffler& shuffler) const;

private:
    static constexpr int pointsInSuit = 10;

    /// By suit and by the points in the suits before it: the ways to finish the hand within its range of points.
    using Endings = std::array<std::array<std::uint64_t, 4 * pointsInSuit + 1>, 5>;

    void count(const Shape& shape, Range points);

    /// By suit, length and points.
    std::array<std::array<std::array<std::vector<std::uint16_t>, pointsInSuit + 1>, rankCount + 1>, 4> m_holdings;
    std::vector<Shape> m_shapes;
    std::vector<Endings> m_endings;
};

} // namespace madang::bridge
