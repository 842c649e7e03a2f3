#pragma once

#include "games/bridge/model/bidding/standing.h"
#include "games/bridge/model/bidding/trick_model.h"

namespace madang::bridge {

/// The tricks that each side can expect, as the seat that is to call sees it with any hand. What that hand holds, the
/// others do not, so it sharpens all three of their pictures.
class Estimate {
public:
    explicit Estimate(const Standing& standing);

    /// A side's tricks are the sum of a part from the shape and a part from the points.
    double oursByShape(const Shape& shape, Strain strain) const;
    double oursByPoints(int points, Strain strain) const {
        return tricksPerPoint(strain) * (pointsTogether(points) - pointsInPack / 2.0);
    }
    double theirsByShape(const Shape& shape, Strain strain) const;
    double theirsByPoints(int points, Strain strain) const { return -oursByPoints(points, strain); }

    double pointsTogether(int points) const { return points + m_partnersPoints.at(points); }
    double trumpsTogether(Suit suit, int length) const { return m_fits.at(indexOf(suit)).at(length).trumps; }

    /// Standard deviations, for a hand that is usual after this seat's calls.
    double spreadOfPoints() const { return m_spreadOfPoints; }
    double spreadOfFit(Strain strain) const { return m_spreadsOfFit.at(indexOf(strain)); }

private:
    /// Averages for one length of one suit in the seat's own hand.
    struct Fit {
        double trumps = 0;
        double ourTricks = 0;
        double variance = 0;
        double theirTricks = 0;
    };

    void sharePoints(const Standing& standing);
    void shareSuit(const Standing& standing, Suit suit);

    ByPoints m_partnersPoints{};
    std::array<std::array<Fit, handSize + 1>, 4> m_fits{};
    double m_spreadOfPoints = 0;
    std::array<double, allStrains.size()> m_spreadsOfFit{};
};

} // namespace madang::bridge
