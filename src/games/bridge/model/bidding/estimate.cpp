#include "games/bridge/model/bidding/estimate.h"

#include <cmath>

namespace madang::bridge {

namespace {

/// Nobody is believed wholly, so that calls which cannot all be true still leave an estimate.
double believed(double chance, double anyHands, double doubt) {
    return (1 - doubt) * chance + doubt * anyHands;
}

constexpr double doubtOfPartner = 0.001;
constexpr double doubtOfOpponents = 0.04;

const Tendencies& ofAnyHand() {
    static const Tendencies any = Tendencies::of(HandSet::all());
    return any;
}

} // namespace

Estimate::Estimate(const Standing& standing) {
    sharePoints(standing);
    for (const Suit suit : allSuits)
        shareSuit(standing, suit);
}

void Estimate::sharePoints(const Standing& standing) {
    const auto chanceOf = [&](int steps, int points) {
        return believed(standing.pictures[clockwise(standing.turn(), steps)].tendencies.points.at(points),
                        ofAnyHand().points.at(points), steps == 2 ? doubtOfPartner : doubtOfOpponents);
    };
    std::array<double, pointsInPack + 1> theirs{};
    for (int left = 0; left <= mostPoints; ++left) {
        for (int right = 0; right <= std::min(mostPoints, pointsInPack - left); ++right)
            theirs.at(left + right) += chanceOf(1, left) * chanceOf(3, right);
    }
    const auto usual = static_cast<int>(std::lround(standing.pictures[standing.turn()].tendencies.meanPoints()));
    for (int own = 0; own <= mostPoints; ++own) {
        std::array<double, 3> moments{};
        for (int partners = 0; partners <= std::min(mostPoints, pointsInPack - own); ++partners) {
            const double weight = chanceOf(2, partners) * theirs.at(pointsInPack - own - partners);
            moments = {moments[0] + weight, moments[1] + weight * partners, moments[2] + weight * partners * partners};
        }
        const double mean = moments[1] / moments[0];
        m_partnersPoints.at(own) = mean;
        if (own == usual)
            m_spreadOfPoints = std::sqrt(std::max(0.0, moments[2] / moments[0] - mean * mean));
    }
}

void Estimate::shareSuit(const Standing& standing, Suit suit) {
    const int index = indexOf(suit);
    const auto of = [&](int steps) -> const Tendencies& {
        return standing.pictures[clockwise(standing.turn(), steps)].tendencies;
    };
    const auto chanceOf = [&](int steps, int length) {
        return believed(of(steps).lengths.at(index).at(length), ofAnyHand().lengths.at(index).at(length),
                        steps == 2 ? doubtOfPartner : doubtOfOpponents);
    };
    const auto shapeOf = [&](int steps, int length) { return of(steps).tricksOfShapes.at(index).at(length); };
    for (int own = 0; own <= handSize; ++own) {
        Fit sum;
        double total = 0;
        for (int partners = 0; own + partners <= rankCount; ++partners) {
            const int theirs = rankCount - own - partners;
            const double ours = tricksWithFit(own + partners) + shapeOf(2, partners);
            for (int left = 0; left <= theirs; ++left) {
                const double weight = chanceOf(2, partners) * chanceOf(1, left) * chanceOf(3, theirs - left);
                total += weight;
                sum.trumps += weight * (own + partners);
                sum.ourTricks += weight * ours;
                sum.variance += weight * ours * ours;
                sum.theirTricks += weight * (tricksWithFit(theirs) + shapeOf(1, left) + shapeOf(3, theirs - left));
            }
        }
        const double mean = sum.ourTricks / total;
        m_fits.at(index).at(own) = {sum.trumps / total, mean, std::max(0.0, sum.variance / total - mean * mean),
                                    sum.theirTricks / total};
    }
    // A suit comes into question only with some length in it.
    const auto usual = static_cast<int>(std::lround(std::max(of(0).meanLength(suit), 7.5 - of(2).meanLength(suit))));
    m_spreadsOfFit.at(index) = std::sqrt(m_fits.at(index).at(usual).variance);
}

double Estimate::oursByShape(const Shape& shape, Strain strain) const {
    const double base = strain == Strain::NoTrump ? tricksInNoTrumps
                                                  : m_fits.at(indexOf(strain)).at(shape.at(indexOf(strain))).ourTricks;
    return base + tricksOfShape(shape, strain);
}

double Estimate::theirsByShape(const Shape& shape, Strain strain) const {
    return strain == Strain::NoTrump ? tricksInNoTrumps
                                     : m_fits.at(indexOf(strain)).at(shape.at(indexOf(strain))).theirTricks;
}

} // namespace madang::bridge
