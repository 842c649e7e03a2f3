#include "games/dice/model/strategy.h"

#include <numeric>

namespace madang::dice {
namespace {

constexpr int regretRounds = 5000;
constexpr ByGain inPoints{-3, -2, -1, 0, 1, 2, 3};

/// What is left of choices that the first rounds tried and then dropped.
constexpr double noise = 2e-5;

double chanceOf(Value roll) {
    return roll.ways() / 36.0;
}

double meanWhenBelieved(Value claim, BeatenClaim rule, const ByGain& worths) {
    double mean = 0;
    for (const Value roll : allValues)
        mean += chanceOf(roll) * worths[gainWhenBelieved(claim, roll, rule) + highestStake];
    return mean;
}

/// In proportion to the weights, or evenly if all are zero.
template <std::size_t Count>
std::array<double, Count> inProportion(std::array<double, Count> weights) {
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights)
        weight = sum > 0 ? weight / sum : 1.0 / Count;
    return weights;
}

/// One decision, learnt by regret matching: each choice is made in proportion to how much it has been missed.
/// It is the average over all rounds, not the last mix, that approaches the equilibrium.
template <std::size_t Count>
class Learner {
public:
    using Choices = std::array<double, Count>;

    const Choices& mix() const { return m_mix; }

    void learn(const Choices& gains, int round) {
        const double earned = std::inner_product(m_mix.begin(), m_mix.end(), gains.begin(), 0.0);
        for (std::size_t choice = 0; choice < Count; ++choice)
            m_regrets[choice] = std::max(0.0, m_regrets[choice] + gains[choice] - earned);
        m_mix = inProportion(m_regrets);
        for (std::size_t choice = 0; choice < Count; ++choice)
            m_sum[choice] += m_mix[choice] * round * round; // later rounds know better
    }

    Choices average() const {
        Choices mean = inProportion(m_sum);
        std::ranges::replace_if(
            mean, [](double share) { return share < noise; }, 0.0);
        return inProportion(mean);
    }

private:
    Choices m_regrets{};
    Choices m_sum{};
    Choices m_mix = inProportion(Choices{});
};

} // namespace

Strategy equilibrium(BeatenClaim rule, const ByGain& worths, int rounds) {
    Mix believed{};
    std::array<Mix, Value::count> doubted{}; // by roll
    for (const Value claim : allValues) {
        believed[claim.rank()] = meanWhenBelieved(claim, rule, worths);
        for (const Value roll : allValues)
            doubted[roll.rank()][claim.rank()] = worths[gainWhenDoubted(roll, claim) + highestStake];
    }

    std::array<Learner<Value::count>, Value::count> claimers; // by roll
    std::array<Learner<2>, Value::count> answerers;           // by claim: doubt, believe
    for (int round = 1; round <= rounds; ++round) {
        for (const Value roll : allValues) {
            Mix gains{};
            for (const Value claim : allValues) {
                const auto [doubt, belief] = answerers[claim.rank()].mix();
                gains[claim.rank()] = doubt * doubted[roll.rank()][claim.rank()] + belief * believed[claim.rank()];
            }
            claimers[roll.rank()].learn(gains, round);
        }
        for (const Value claim : allValues) {
            std::array<double, 2> gains{};
            for (const Value roll : allValues) {
                const double heard = chanceOf(roll) * claimers[roll.rank()].mix()[claim.rank()];
                gains[0] -= heard * doubted[roll.rank()][claim.rank()];
                gains[1] -= heard * believed[claim.rank()];
            }
            answerers[claim.rank()].learn(gains, round);
        }
    }

    Strategy strategy;
    for (int rank = 0; rank < Value::count; ++rank) {
        strategy.claims[rank] = claimers[rank].average();
        strategy.doubts[rank] = answerers[rank].average()[0];
    }
    return strategy;
}

namespace {

/// Tells a small lie one time in ten, and doubts one time in eight.
Strategy trusting() {
    Strategy strategy;
    for (int rank = 0; rank < Value::count; ++rank) {
        strategy.claims[rank][rank] = 0.9;
        strategy.claims[rank][std::min(rank + 3, Value::count - 1)] += 0.1;
        strategy.doubts[rank] = 0.125;
    }
    return strategy;
}

/// Bluffs as often as the next roll would beat the truth, and doubts as often as a roll falls short of the claim.
Strategy byTheOdds() {
    constexpr int lowestBluff = Value::ofNumber(62)->rank();
    constexpr int highestBluff = Value::ofNumber(66)->rank();
    Strategy strategy;
    for (const Value value : allValues) {
        const int rank = value.rank();
        const double bluff = rank < lowestBluff ? value.waysToBeat() / 36.0 : 0;
        strategy.claims[rank][rank] = 1 - bluff;
        for (int claim = lowestBluff; claim <= highestBluff; ++claim)
            strategy.claims[rank][claim] += bluff / (highestBluff - lowestBluff + 1);
        strategy.doubts[rank] = rank < lowestBluff ? 0 : 1 - (value.waysToBeat() + value.ways()) / 36.0;
    }
    return strategy;
}

} // namespace

Value Strategy::claimFor(Value roll, Chance& chance) const {
    double left = chance.fraction();
    for (const Value claim : allValues) {
        left -= claims[roll.rank()][claim.rank()];
        if (left < 0)
            return claim;
    }
    return roll;
}

Choice Strategy::choiceIn(const View& view, Chance& chance) const {
    if (!view.open.claim)
        return {Choice::Kind::Claim, claimFor(*view.ownRoll, chance)};
    return {chance.fraction() < doubts[view.open.claim->rank()] ? Choice::Kind::Doubt : Choice::Kind::Believe};
}

const Strategy& strategyOf(PlayedBy level, BeatenClaim rule) {
    if (level == PlayedBy::Easy || level == PlayedBy::Normal) {
        static const Strategy easy = trusting();
        static const Strategy normal = byTheOdds();
        return level == PlayedBy::Easy ? easy : normal;
    }
    if (rule == BeatenClaim::Pays) {
        static const Strategy underHouseRule = equilibrium(BeatenClaim::Pays, inPoints, regretRounds);
        return underHouseRule;
    }
    static const Strategy usual = equilibrium(BeatenClaim::IsFree, inPoints, regretRounds);
    return usual;
}

ByGain chancesOfGains(const Strategy& claimer, const Strategy& answerer, BeatenClaim rule) {
    ByGain chances{};
    for (const Value claim : allValues) {
        const double doubt = answerer.doubts[claim.rank()];
        double believed = 0;
        for (const Value roll : allValues) {
            const double heard = chanceOf(roll) * claimer.claims[roll.rank()][claim.rank()];
            chances[gainWhenDoubted(roll, claim) + highestStake] += heard * doubt;
            believed += heard * (1 - doubt);
        }
        for (const Value newRoll : allValues)
            chances[gainWhenBelieved(claim, newRoll, rule) + highestStake] += believed * chanceOf(newRoll);
    }
    return chances;
}

double worthOfRound(const Strategy& claimer, const Strategy& answerer, BeatenClaim rule) {
    const ByGain chances = chancesOfGains(claimer, answerer, rule);
    return std::inner_product(chances.begin(), chances.end(), inPoints.begin(), 0.0);
}

} // namespace madang::dice
