#include "games/bridge/model/dealing/hand_counter.h"

namespace madang::bridge {

std::uint64_t choose(int all, int some) {
    static constexpr auto pascal = [] {
        std::array<std::array<std::uint64_t, 53>, 53> rows{};
        for (int row = 0; row <= 52; ++row) {
            rows[row][0] = 1;
            for (int place = 1; place <= row; ++place)
                rows[row][place] = rows[row - 1][place - 1] + rows[row - 1][place];
        }
        return rows;
    }();
    return some < 0 || some > all ? 0 : pascal[all][some];
}

HandCounter::HandCounter(const Condition& condition, Hand free) {
    for (const Suit suit : allSuits) {
        for (Holding holding = 0; holding <= wholeSuit; ++holding) {
            if ((holding & ~free.holding(suit)) == condition.cards.holding(suit))
                m_holdings[indexOf(suit)][std::popcount(holding)][pointsOf(holding)].push_back(
                    static_cast<std::uint16_t>(holding));
        }
    }
    m_endings.reserve(choose(handSize + 3, 3)); // for every shape
    for (int spades = 0; spades <= handSize; ++spades) {
        for (int hearts = 0; spades + hearts <= handSize; ++hearts) {
            for (int diamonds = 0; spades + hearts + diamonds <= handSize; ++diamonds) {
                if (const Shape shape{spades, hearts, diamonds, handSize - spades - hearts - diamonds};
                    condition.allows(shape))
                    count(shape, condition.points);
            }
        }
    }
}

void HandCounter::count(const Shape& shape, Range points) {
    Endings endings{};
    for (int total = 0; total <= 4 * pointsInSuit; ++total)
        endings[4][total] = points.contains(total) ? 1 : 0;
    for (int suit = 3; suit >= 0; --suit) {
        for (int before = 0; before <= suit * pointsInSuit; ++before) {
            for (int here = 0; here <= pointsInSuit; ++here)
                endings[suit][before] += m_holdings[suit][shape[suit]][here].size() * endings[suit + 1][before + here];
        }
    }
    if (endings[0][0] > 0) {
        m_shapes.push_back(shape);
        m_endings.push_back(endings);
    }
}

std::uint64_t HandCounter::total() const {
    std::uint64_t sum = 0;
    for (std::size_t index = 0; index < m_shapes.size(); ++index)
        sum += handsWith(index);
    return sum;
}

/// Numbers the hands of the shape, and spells out the one whose number is drawn.
Hand HandCounter::draw(std::size_t shapeIndex, Shuffler& shuffler) const {
    std::uint64_t number = shuffler.below(handsWith(shapeIndex));
    Hand hand;
    int points = 0;
    for (int suit = 0; suit < 4; ++suit) {
        for (const auto& holdings : m_holdings[suit][m_shapes[shapeIndex][suit]]) {
            const std::uint64_t hands = holdings.size() * m_endings[shapeIndex][suit + 1][points];
            if (number < hands) {
                hand |= Hand::of(allSuits[suit], holdings[number % holdings.size()]);
                number /= holdings.size();
                break;
            }
            number -= hands;
            ++points;
        }
    }
    return hand;
}

} // namespace madang::bridge
