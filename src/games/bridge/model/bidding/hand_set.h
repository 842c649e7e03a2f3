#pragma once

#include "games/bridge/model/dealing/conditions.h"

namespace madang::bridge {

/// A bit for each number of high-card points.
using PointSet = std::uint64_t;

constexpr PointSet pointSetOf(Range range) {
    const int low = std::max(range.low, 0);
    const int high = std::min(range.high, mostPoints);
    return low > high ? 0 : (PointSet{2} << high) - (PointSet{1} << low);
}

constexpr PointSet anyPoints = pointSetOf({0, mostPoints});

/// With all that lie so near to one of them.
constexpr PointSet widened(PointSet points, int by) {
    for (int step = 0; step < by; ++step)
        points |= points << 1 | points >> 1;
    return points & anyPoints;
}

constexpr int shapeCount = 560;
const std::array<Shape, shapeCount>& allShapes();

/// Hands, told apart only by their shape and their points. That is fine enough to hold exactly what a call shows, and
/// also what it denies.
class HandSet {
public:
    static HandSet all();

    /// By the place of a shape in allShapes().
    PointSet& operator[](int shape) { return m_points.at(shape); }
    PointSet operator[](int shape) const { return m_points.at(shape); }

    HandSet& operator|=(const HandSet& more);

    PointSet pointsWith(const Shape& shape) const;
    bool contains(Hand hand) const { return (pointsWith(hand.shape()) >> hand.points() & 1) != 0; }
    bool isEmpty() const { return std::ranges::count(m_points, 0) == shapeCount; }

    /// The tightest plain condition that they all meet. There must be some.
    Condition bounds() const;
    /// The least that the longer of their majors can be.
    int longerMajor() const;

private:
    std::array<PointSet, shapeCount> m_points{};
};

} // namespace madang::bridge
