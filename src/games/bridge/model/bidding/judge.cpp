#include "games/bridge/model/bidding/judge.h"

#include "games/bridge/model/bidding/trick_model.h"

#include <cmath>

namespace madang::bridge {

namespace {

/// Partner's points are taken to be low, middling or high, each as likely. These are the steps, in standard deviations.
constexpr std::array strengths{-1.22, 0.0, 1.22};

// Costs, in points of score: by so much a call must beat doing nothing. They stand for what the estimate cannot see,
// and were tuned in matches on random deals.
constexpr double costOfBidding = 15;
constexpr double costOfCompeting = 25;
constexpr double costOfSlam = 150;
constexpr double costOfGrandSlam = 500;
constexpr double costOfDoubling = 110;
constexpr double costOfDoublingUnasked = 300;
constexpr double costOfOverruling = 70;    ///< a partner who has placed the contract
constexpr double costOfNotAnswering = 150; ///< a double that asks for a suit
constexpr double worthOfPartnersTurn = 20;
/// Makes a bid of a suit without the cards for it, or of no-trumps without a stopper, a last resort.
constexpr double costOfMisleading = 400;

constexpr double tricksLostToTheirSuit = 0.3; ///< in no-trumps
constexpr double tricksOfTrust = 0.25;        ///< the opponents usually have their reasons
constexpr double chanceOfRivalBid = 0.5;      ///< that they go on to a contract that would make
constexpr double spreadOfTheirTricks = 1.45;

/// Their longest fit, or else no-trumps.
Strain strainOfOpponents(const Standing& standing) {
    const Seat left = clockwise(standing.turn(), 1);
    Strain best = Strain::NoTrump;
    double most = 6.8;
    for (const Suit suit : allSuits) {
        const double trumps = standing.pictures[left].tendencies.meanLength(suit) +
                              standing.pictures[partnerOf(left)].tendencies.meanLength(suit);
        if (standing.hasSideShown(left, suit) && trumps > most) {
            most = trumps;
            best = strainOf(suit);
        }
    }
    return best;
}

Contract presentContract(const Auction& calls) {
    return *contractOf(calls + Auction(3), Seat::North);
}

} // namespace

Judge::Judge(const Standing& standing, const QList<Call>& reserved)
    : m_estimate(standing), m_theirStrain(strainOfOpponents(standing)),
      m_isContested(standing.hasSideSpoken(clockwise(standing.turn(), 1))),
      m_isAsked(standing.isForced() || standing.meaningAgo(2).purpose == Purpose::Takeout ||
                standing.meaningAgo(2).purpose == Purpose::Negative) {
    for (const Suit suit : allSuits) {
        m_partnersLengths.at(indexOf(suit)) = standing.partner().sureLength(suit);
        if (standing.hasSideShown(clockwise(standing.turn(), 1), suit) && !standing.hasPartnerStopper())
            m_toStop << suit;
    }
    addPassAndDouble(standing);
    m_mayPass = !m_candidates.isEmpty() && m_candidates.first().cost <= 0;
    for (const Strain strain : allStrains)
        addBids(standing, strain, reserved);
    m_candidates.removeIf([&](const Candidate& each) {
        return each.option.call.kind == Call::Kind::Double && std::ranges::count(reserved, each.option.call) > 0;
    });
    if (m_candidates.isEmpty())
        m_candidates.append(Candidate{{isLegal(standing.calls, Call::bid(highestLevel, Strain::NoTrump))
                                           ? Call::bid(highestLevel, Strain::NoTrump)
                                           : Call()}});
}

ScoreCurve Judge::ourCurve(const Standing& standing, const Contract& contract) const {
    const double spread = std::sqrt(tricksOfChance(contract.strain) * tricksOfChance(contract.strain) +
                                    m_estimate.spreadOfFit(contract.strain) * m_estimate.spreadOfFit(contract.strain));
    const double riskOfDouble = !m_isContested ? 0.15 : contract.level <= 2 ? 0.35 : contract.level == 3 ? 0.6 : 0.9;
    return {contract, isVulnerable(standing.turn(), standing.vulnerability), spread, riskOfDouble};
}

ScoreCurve Judge::theirCurve(const Standing& standing, const Contract& contract) const {
    return {contract, isVulnerable(clockwise(standing.turn(), 1), standing.vulnerability), spreadOfTheirTricks};
}

void Judge::addPassAndDouble(const Standing& standing) {
    const std::optional<int> last = lastBidIn(standing.calls);
    if (standing.isForced() || standing.isLeftInArtificial())
        return;
    if (!last)
        return m_candidates.append(Candidate{.option = {}, .cost = -1e6});
    Contract contract = presentContract(standing.calls);
    if (standing.isOurs(*last)) {
        const double settled = standing.meaningAgo(2).force == Force::Ends ? costOfOverruling : 0;
        const bool isArtificialBid = isArtificial(standing.meanings[*last].purpose);
        return m_candidates.append(Candidate{
            {}, contract.strain, true, ourCurve(standing, contract), isArtificialBid ? costOfMisleading : -settled});
    }
    const bool isStaying =
        !isArtificial(standing.meanings[*last].purpose) && standing.meanings[*last].force < Force::Round;
    if (!isStaying)
        contract = {std::min(highestLevel, cheapestBid(standing.calls, m_theirStrain).level), m_theirStrain};
    Candidate pass{{}, contract.strain, false, theirCurve(standing, contract)};
    if (*last == standing.calls.size() - 1) {
        pass.cost = -worthOfPartnersTurn;
        if (contract.level < gameLevel(m_theirStrain))
            pass.rival = theirCurve(standing, {gameLevel(m_theirStrain), m_theirStrain});
    }
    if (m_isAsked && standing.calls.last().kind == Call::Kind::Pass)
        pass.cost = costOfNotAnswering;
    m_candidates << pass;
    if (isStaying && isLegal(standing.calls, {Call::Kind::Double}) &&
        (contract.level > 2 || contract.strain == Strain::NoTrump ||
         !standing.hasOnlyPassed(partnerOf(standing.turn())))) {
        contract.doubling = Doubling::Doubled;
        m_candidates.append(
            Candidate{{{Call::Kind::Double}, Purpose::Penalty, Force::Ends},
                      contract.strain,
                      false,
                      theirCurve(standing, contract),
                      standing.hasSideSpoken(standing.turn()) ? costOfDoubling : costOfDoublingUnasked});
    }
}

void Judge::addBids(const Standing& standing, Strain strain, const QList<Call>& reserved) {
    const Call blackwood = Call::bid(4, Strain::NoTrump);
    const bool mayAsk = strain != Strain::NoTrump && isLegal(standing.calls, blackwood) &&
                        !reserved.contains(blackwood) && !standing.hasOnlyPassed(partnerOf(standing.turn()));
    bool hasCheapest = false;
    for (int level = cheapestBid(standing.calls, strain).level; level <= highestLevel; ++level) {
        const Call bid = Call::bid(level, strain);
        if (reserved.contains(bid) || bid == blackwood)
            continue;
        const bool isLandmark =
            level == gameLevel(strain) || level == (strain == Strain::NoTrump ? 2 : 3) || level >= 6;
        if (!hasCheapest || isLandmark)
            addBid(standing, bid, level >= 6 && mayAsk ? blackwood : bid);
        hasCheapest = true;
    }
}

void Judge::addBid(const Standing& standing, const Call& bid, const Call& spoken) {
    const std::optional<int> last = lastBidIn(standing.calls);
    const bool competes = last && !standing.isOurs(*last);
    const bool isJump = bid.level > cheapestBid(standing.calls, bid.strain).level;
    Candidate candidate{{spoken, competes ? Purpose::Compete : Purpose::PartScore},
                        bid.strain,
                        true,
                        ourCurve(standing, {bid.level, bid.strain}),
                        competes ? costOfCompeting : costOfBidding};
    candidate.leastTricks = book + bid.level - (bid.level >= 6 ? 1 : competes ? 3.5 : 3);
    if (bid.level >= 6) {
        candidate.option =
            bid == spoken ? Option{bid, Purpose::Slam, Force::Ends} : Option{spoken, Purpose::Blackwood, Force::Round};
        candidate.cost = bid.level == highestLevel ? costOfGrandSlam : costOfSlam;
    } else if (bid.level >= gameLevel(bid.strain)) {
        candidate.option = {bid, Purpose::Game, Force::Ends};
        if (bid.level == gameLevel(bid.strain) && !isMinor(bid.strain))
            m_games << candidate;
    } else {
        const bool isRaise = last && standing.calls[*last].strain == bid.strain;
        const bool isFree = !competes && !standing.isForced() && (isRaise || bid.strain == Strain::NoTrump);
        const bool invites =
            bid.level == (bid.strain == Strain::NoTrump ? 2 : 3) && (isJump || isFree) && !standing.isGameForced();
        if (invites)
            candidate.option = {bid, Purpose::Invitation, Force::Invites};
        candidate.hope = standing.isGameForced() ? 0.8 : invites ? 0.9 : 0.4;
    }
    if (const Call over = cheapestBid(standing.calls + Auction{bid}, m_theirStrain); m_isContested && over.level <= 5)
        candidate.rival = theirCurve(standing, {over.level, m_theirStrain});
    m_candidates << candidate;
}

Judge::Footing Judge::footingOf(const Shape& shape) const {
    Footing footing;
    for (const Strain strain : allStrains) {
        const int index = indexOf(strain);
        footing.ours.at(index) = m_estimate.oursByShape(shape, strain) -
                                 (strain == Strain::NoTrump && m_isContested ? tricksLostToTheirSuit : 0);
        footing.theirs.at(index) = m_estimate.theirsByShape(shape, strain) + tricksOfTrust;
        footing.isBiddable.at(index) = strain == Strain::NoTrump || shape.at(index) >= (m_isAsked ? 4 : 5) ||
                                       shape.at(index) + m_partnersLengths.at(index) >= 7;
    }
    return footing;
}

const Judge::Option& Judge::best(const Footing& footing, int points, bool hasStopper) const {
    using ByStrength = std::array<double, strengths.size()>;
    std::array<double, allStrains.size()> ourTricks{};
    for (const Strain strain : allStrains)
        ourTricks[indexOf(strain)] =
            withHardTopTricks(footing.ours[indexOf(strain)] + m_estimate.oursByPoints(points, strain));
    const auto scoresOf = [&](const Candidate& candidate) {
        const double tricks = ourTricks[indexOf(candidate.strain)];
        const double step = m_estimate.spreadOfPoints() * tricksPerPoint(candidate.strain);
        return ByStrength{candidate.score.at(tricks + strengths[0] * step), candidate.score.at(tricks),
                          candidate.score.at(tricks + strengths[2] * step)};
    };
    const auto theirTricks = [&](Strain strain) {
        return footing.theirs[indexOf(strain)] + m_estimate.theirsByPoints(points, strain);
    };
    ByStrength bestGame{-1e6, -1e6, -1e6};
    for (const Candidate& game : m_games)
        std::ranges::transform(bestGame, scoresOf(game), bestGame.begin(),
                               [](double one, double other) { return std::max(one, other); });

    const Candidate* chosen = &m_candidates.first();
    double most = -1e9;
    for (const Candidate& candidate : m_candidates) {
        const Call& call = candidate.option.call;
        const bool isSound =
            !call.isBid() ||
            (candidate.strain == Strain::NoTrump ? hasStopper : footing.isBiddable[indexOf(candidate.strain)]);
        if (m_mayPass && call.isBid() && (!isSound || ourTricks[indexOf(candidate.strain)] < candidate.leastTricks))
            continue;
        double worth = 0;
        if (candidate.isOurs) {
            const ByStrength scores = scoresOf(candidate);
            for (std::size_t strength = 0; strength < scores.size(); ++strength)
                worth += (scores[strength] + candidate.hope * std::max(0.0, bestGame[strength] - scores[strength])) / 3;
        } else {
            worth = -candidate.score.at(theirTricks(candidate.strain));
        }
        if (worth - candidate.cost <= most) // what follows only takes away
            continue;
        if (const double theirs = candidate.rival ? candidate.rival->at(theirTricks(m_theirStrain)) : 0; theirs > 0)
            worth -= chanceOfRivalBid * std::max(0.0, worth + theirs);
        worth -= candidate.cost + (isSound ? 0 : costOfMisleading);
        if (worth > most) {
            most = worth;
            chosen = &candidate;
        }
    }
    return chosen->option;
}

Judge::Option Judge::choose(Hand hand) const {
    const bool hasStopper = std::ranges::all_of(m_toStop, [hand](Suit suit) { return isStopper(hand.holding(suit)); });
    return best(footingOf(hand.shape()), adjustedPoints(hand), hasStopper);
}

std::optional<Judge::Option> Judge::optionFor(const Call& call) const {
    const auto found =
        std::ranges::find_if(m_candidates, [&](const Candidate& each) { return each.option.call.isSameAs(call); });
    return found == m_candidates.end() ? std::nullopt : std::optional(found->option);
}

PointSet Judge::pointsFor(const Call& call, const Shape& shape, PointSet among) const {
    const Footing footing = footingOf(shape);
    PointSet found = 0;
    for (PointSet rest = among; rest != 0; rest &= rest - 1) {
        const int points = std::countr_zero(rest);
        const Call& usual = best(footing, points, true).call;
        const bool needsStopper = !m_toStop.isEmpty() && usual.isBid() && usual.strain == Strain::NoTrump;
        if (usual.isSameAs(call) || (needsStopper && best(footing, points, false).call.isSameAs(call)))
            found |= PointSet{1} << points;
    }
    return found;
}

Suit Judge::bestSuit(const Shape& shape) const {
    return std::ranges::max(allSuits, {}, [&](Suit suit) { return m_estimate.oursByShape(shape, strainOf(suit)); });
}

} // namespace madang::bridge
