#pragma once

#include <QString>

#include <algorithm>
#include <optional>

namespace madang {

/// Whole numbers from low to high, both included.
struct Range {
    int low = 0;
    int high = 0;

    /// Reads "7", "15-17" or "22+". `most` closes an open range. Empty for anything else, or if it runs backwards.
    static std::optional<Range> fromText(const QString& text, int most);

    bool contains(int value) const { return value >= low && value <= high; }
    bool isEmpty() const { return low > high; }
    /// What both have in common, which may be nothing.
    Range within(Range other) const { return {std::max(low, other.low), std::min(high, other.high)}; }
    bool operator==(const Range&) const = default;
};

} // namespace madang
