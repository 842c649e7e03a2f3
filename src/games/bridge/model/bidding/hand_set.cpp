#include "games/bridge/model/bidding/hand_set.h"

namespace madang::bridge {

namespace {

using PlacesOfShapes = std::array<std::array<std::array<short, handSize + 1>, handSize + 1>, handSize + 1>;

PlacesOfShapes placesOfShapes() {
    PlacesOfShapes places{};
    for (int place = 0; place < shapeCount; ++place) {
        const Shape& shape = allShapes().at(place);
        places.at(shape[0]).at(shape[1]).at(shape[2]) = static_cast<short>(place);
    }
    return places;
}

} // namespace

const std::array<Shape, shapeCount>& allShapes() {
    static const std::array<Shape, shapeCount> shapes = [] {
        std::array<Shape, shapeCount> all{};
        int count = 0;
        for (int spades = 0; spades <= handSize; ++spades) {
            for (int hearts = 0; spades + hearts <= handSize; ++hearts) {
                for (int diamonds = 0; spades + hearts + diamonds <= handSize; ++diamonds)
                    all.at(count++) = {spades, hearts, diamonds, handSize - spades - hearts - diamonds};
            }
        }
        return all;
    }();
    return shapes;
}

HandSet HandSet::all() {
    HandSet set;
    set.m_points.fill(anyPoints);
    return set;
}

HandSet& HandSet::operator|=(const HandSet& more) {
    std::ranges::transform(m_points, more.m_points, m_points.begin(), std::bit_or());
    return *this;
}

PointSet HandSet::pointsWith(const Shape& shape) const {
    static const PlacesOfShapes places = placesOfShapes();
    return m_points.at(places.at(shape[0]).at(shape[1]).at(shape[2]));
}

Condition HandSet::bounds() const {
    Condition bounds{.balanced = true};
    bounds.lengths.fill({handSize, 0});
    PointSet points = 0;
    for (int place = 0; place < shapeCount; ++place) {
        if (m_points.at(place) == 0)
            continue;
        const Shape& shape = allShapes().at(place);
        points |= m_points.at(place);
        bounds.balanced = bounds.balanced && isBalanced(shape);
        for (int suit = 0; suit < 4; ++suit) {
            Range& length = bounds.lengths.at(suit);
            length = {std::min(length.low, shape.at(suit)), std::max(length.high, shape.at(suit))};
        }
    }
    bounds.points = {std::countr_zero(points), static_cast<int>(std::bit_width(points)) - 1};
    return bounds;
}

int HandSet::longerMajor() const {
    int least = handSize;
    for (int place = 0; place < shapeCount; ++place) {
        if (m_points.at(place) != 0)
            least = std::min(least, std::max(allShapes().at(place)[0], allShapes().at(place)[1]));
    }
    return least;
}

} // namespace madang::bridge
