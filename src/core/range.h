#pragma once

#include <QString>

#include <optional>

namespace madang {

/// Whole numbers from low to high, both included.
struct Range {
    int low = 0;
    int high = 0;

    /// Reads "7", "15-17" or "22+". `most` closes an open range. Empty for anything else, or if it runs backwards.
    static std::optional<Range> fromText(const QString& text, int most);

    bool contains(int value) const { return value >= low && value <= high; }
    bool operator==(const Range&) const = default;
};

} // namespace madang
