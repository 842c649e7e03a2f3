#pragma once

#include "games/bridge/model/bidding/estimate.h"
#include "games/bridge/model/bidding/score_curve.h"

namespace madang::bridge {

/// Chooses where no agreement does. It sets a few natural calls side by side, and takes the one that scores most on
/// average. It judges by shape and points, so what its call shows can be found by asking it about every such hand.
class Judge {
public:
    /// A call that it may make, and what that is for.
    struct Option {
        Call call;
        Purpose purpose = Purpose::Pass;
        Force force = Force::None;
    };

    /// It makes none of the calls that are `reserved`, to which the agreements give a meaning of their own.
    Judge(const Standing& standing, const QList<Call>& reserved);

    const Estimate& estimate() const { return m_estimate; }
    Option choose(Hand hand) const;
    std::optional<Option> optionFor(const Call& call) const;

    /// Of these points, those with which a hand of that shape makes the call.
    PointSet pointsFor(const Call& call, const Shape& shape, PointSet among) const;

    Suit bestSuit(const Shape& shape) const;

private:
    /// An option with what is needed to weigh it.
    struct Candidate {
        Option option;
        Strain strain = Strain::NoTrump; ///< of the contract that it is judged by
        bool isOurs = true;
        ScoreCurve score = {};
        double cost = 0;                      ///< by which it must be better than doing nothing
        double hope = 0;                      ///< how surely partner goes on to a good game
        double leastTricks = 0;               ///< without which it is not worth weighing against a pass
        std::optional<ScoreCurve> rival = {}; ///< of the contract that the opponents may go on to
    };

    /// The parts of the tricks that come from one shape.
    struct Footing {
        std::array<double, allStrains.size()> ours{};
        std::array<double, allStrains.size()> theirs{};
        std::array<bool, allStrains.size()> isBiddable{};
    };

    void addPassAndDouble(const Standing& standing);
    void addBids(const Standing& standing, Strain strain, const QList<Call>& reserved);
    void addBid(const Standing& standing, const Call& bid, const Call& spoken);
    ScoreCurve ourCurve(const Standing& standing, const Contract& contract) const;
    ScoreCurve theirCurve(const Standing& standing, const Contract& contract) const;
    Footing footingOf(const Shape& shape) const;
    const Option& best(const Footing& footing, int points, bool hasStopper) const;

    Estimate m_estimate;
    QList<Candidate> m_candidates;
    QList<Candidate> m_games; ///< that partner could go on to
    QList<Suit> m_toStop;     ///< before no-trumps may be bid
    Shape m_partnersLengths{};
    Strain m_theirStrain = Strain::NoTrump;
    bool m_mayPass = false;
    bool m_isContested = false;
    bool m_isAsked = false; ///< partner wants to hear of any suit
};

} // namespace madang::bridge
