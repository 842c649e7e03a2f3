#pragma once

#include <cstdint>
#include <iterator>
#include <random>
#include <utility>

namespace madang {

/// A source of chance that gives the same results for a seed on every platform.
/// std::mt19937_64 is specified exactly, but std::shuffle and the standard distributions are not.
class Chance {
public:
    explicit Chance(std::uint64_t seed) : m_engine(seed) {}

    /// A seed from the operating system.
    static std::uint64_t freshSeed();

    std::uint64_t bits() { return m_engine(); }

    /// One of 0 to count - 1, each equally likely. Count must be positive.
    int below(int count);

    /// One of low to high, both included.
    int between(int low, int high) { return low + below(high - low + 1); }

    /// A fraction in [0, 1).
    double fraction() { return static_cast<double>(bits() >> 11) * 0x1p-53; }

    /// The items must not be empty.
    template <class Items>
    auto pick(const Items& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

    template <class Items>
    void shuffle(Items& items) {
        for (int left = static_cast<int>(std::size(items)); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace madang
