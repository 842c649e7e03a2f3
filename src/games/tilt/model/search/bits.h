#pragma once

#include <bit>
#include <cstdint>

namespace madang::tilt {

/// A set of up to 64 cells.
using Bits64 = std::uint64_t;

/// A set of up to 128 cells, with the operators of a plain word. Shifts are by 1 to 63.
struct Bits128 {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    explicit operator bool() const { return (low | high) != 0; }
    bool operator==(const Bits128& other) const { return !(*this ^ other); }

    Bits128 operator~() const { return {~low, ~high}; }
    Bits128 operator&(Bits128 other) const { return {low & other.low, high & other.high}; }
    Bits128 operator|(Bits128 other) const { return {low | other.low, high | other.high}; }
    Bits128 operator^(Bits128 other) const { return {low ^ other.low, high ^ other.high}; }
    Bits128 operator<<(int count) const { return {low << count, high << count | low >> (64 - count)}; }
    Bits128 operator>>(int count) const { return {low >> count | high << (64 - count), high >> count}; }
};

inline void insert(Bits64& bits, int cell) {
    bits |= Bits64{1} << cell;
}

inline void insert(Bits128& bits, int cell) {
    insert(cell < 64 ? bits.low : bits.high, cell % 64);
}

inline int countOf(Bits64 bits) {
    return std::popcount(bits);
}

inline int countOf(Bits128 bits) {
    return std::popcount(bits.low) + std::popcount(bits.high);
}

/// Well mixed in its high bits.
inline std::uint64_t hashOf(Bits64 one, Bits64 other) {
    const std::uint64_t mixed = one * 0x9E3779B97F4A7C15 + std::rotl(other * 0xC2B2AE3D27D4EB4F, 29);
    return (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93;
}

inline std::uint64_t hashOf(Bits128 one, Bits128 other) {
    return hashOf(one.low, other.low) + hashOf(other.high, one.high) * 0xFF51AFD7ED558CCD;
}

inline bool has(Bits64 bits, int cell) {
    return (bits >> cell & 1) != 0;
}

inline bool has(Bits128 bits, int cell) {
    return has(cell < 64 ? bits.low : bits.high, cell % 64);
}

} // namespace madang::tilt
