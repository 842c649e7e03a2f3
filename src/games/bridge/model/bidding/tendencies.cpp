#include "games/bridge/model/bidding/tendencies.h"

#include "games/bridge/model/bidding/trick_model.h"
#include "games/bridge/model/dealing/hand_counter.h"

#include <numeric>

namespace madang::bridge {

namespace {

ByPoints chancesOfPoints() {
    ByPoints chances{1};
    for (int honour = 0; honour < 16; ++honour) {
        const int worth = 1 + honour / 4;
        for (int points = mostPoints; points >= 0; --points)
            chances.at(points) = 0.75 * chances.at(points) + (points >= worth ? 0.25 * chances.at(points - worth) : 0);
    }
    return chances;
}

/// What is worked out once for a shape.
struct ShapeFacts {
    double ways = 1;
    std::array<double, 4> tricks{};
};

std::array<ShapeFacts, shapeCount> factsOfShapes() {
    std::array<ShapeFacts, shapeCount> all{};
    for (int place = 0; place < shapeCount; ++place) {
        for (int suit = 0; suit < 4; ++suit) {
            all.at(place).ways *= static_cast<double>(choose(rankCount, allShapes().at(place).at(suit)));
            all.at(place).tricks.at(suit) = tricksOfShape(allShapes().at(place), allStrains.at(suit));
        }
    }
    return all;
}

/// The first value at which the chances so far pass this share.
int valueAtShare(std::span<const double> chances, double share) {
    int value = 0;
    double sum = chances[0];
    while (sum <= share && value + 1 < std::ssize(chances)) {
        ++value;
        sum += chances[value];
    }
    return value;
}

double meanOf(std::span<const double> chances) {
    double mean = 0;
    for (int value = 0; value < std::ssize(chances); ++value)
        mean += value * chances[value];
    return mean;
}

} // namespace

Tendencies Tendencies::of(const HandSet& hands) {
    static const ByPoints chances = chancesOfPoints();
    static const std::array<ShapeFacts, shapeCount> facts = factsOfShapes();
    Tendencies found;
    for (int place = 0; place < shapeCount; ++place) {
        double weight = 0;
        for (PointSet rest = hands[place]; rest != 0; rest &= rest - 1) {
            const double one = facts.at(place).ways * chances.at(std::countr_zero(rest));
            found.points.at(std::countr_zero(rest)) += one;
            weight += one;
        }
        for (int suit = 0; suit < 4; ++suit) {
            const int length = allShapes().at(place).at(suit);
            found.lengths.at(suit).at(length) += weight;
            found.tricksOfShapes.at(suit).at(length) += weight * facts.at(place).tricks.at(suit);
        }
    }
    const double total = std::accumulate(found.points.begin(), found.points.end(), 0.0);
    for (double& chance : found.points)
        chance /= total;
    for (int suit = 0; suit < 4; ++suit) {
        for (int length = 0; length <= handSize; ++length) {
            double& weight = found.lengths.at(suit).at(length);
            found.tricksOfShapes.at(suit).at(length) /= weight > 0 ? weight : 1;
            weight /= total;
        }
    }
    return found;
}

Range Tendencies::usualPoints() const {
    return {valueAtShare(points, 0.06), valueAtShare(points, 0.95)};
}

int Tendencies::sureLength(Suit suit) const {
    return valueAtShare(lengths.at(indexOf(suit)), 0.15);
}

double Tendencies::meanPoints() const {
    return meanOf(points);
}

double Tendencies::meanLength(Suit suit) const {
    return meanOf(lengths.at(indexOf(suit)));
}

} // namespace madang::bridge
