#pragma once

#include "core/json.h"

#include <QString>

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>

namespace madang::bridge {

enum class Suit : std::uint8_t { Spades, Hearts, Diamonds, Clubs };
enum class Seat : std::uint8_t { North, East, South, West };
/// One seat, or a pair.
enum class Holder : std::uint8_t { North, East, South, West, NorthSouth, EastWest };

inline constexpr std::array allSuits{Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs};
inline constexpr std::array allSeats{Seat::North, Seat::East, Seat::South, Seat::West};

inline constexpr std::array allHolders{Holder::North, Holder::East,       Holder::South,
                                       Holder::West,  Holder::NorthSouth, Holder::EastWest};
constexpr EnumNames<Seat, 4> seatNames{"N", "E", "S", "W"};
constexpr EnumNames<Holder, 6> holderNames{"N", "E", "S", "W", "NS", "EW"};

constexpr int handSize = 13;
constexpr int packSize = 52;
constexpr int pointsInPack = 40;
constexpr int rankCount = 13;
constexpr int mostPoints = 37;

template <class Enum>
    requires std::is_enum_v<Enum>
constexpr int indexOf(Enum value) {
    return static_cast<int>(value);
}

constexpr Seat clockwise(Seat seat, int steps) {
    return allSeats[(indexOf(seat) + steps) % 4];
}

constexpr Seat partnerOf(Seat seat) {
    return clockwise(seat, 2);
}

constexpr bool isPair(Holder holder) {
    return holder >= Holder::NorthSouth;
}

constexpr Holder pairOf(Seat seat) {
    return allHolders[4 + indexOf(seat) % 2];
}

/// The seat itself, or the first of the pair.
constexpr Seat firstSeatOf(Holder holder) {
    return allSeats[indexOf(holder) % 4];
}

constexpr char letterOf(Suit suit) {
    return "SHDC"[indexOf(suit)];
}

constexpr char letterOf(Seat seat) {
    return "NESW"[indexOf(seat)];
}

/// Either case.
std::optional<Suit> suitOfLetter(QChar letter);
std::optional<Seat> seatOfLetter(QChar letter);

/// The cards held in one suit. Bit 0 is the two and bit 12 the ace.
using Holding = unsigned;

constexpr Holding wholeSuit = (1U << rankCount) - 1;
constexpr Holding honours = 0b1111U << 9;
constexpr Holding twoToNine = 0xFF;

constexpr int pointsOf(Holding holding) {
    return static_cast<int>((holding >> 12 & 1) * 4 + (holding >> 11 & 1) * 3 + (holding >> 10 & 1) * 2 +
                            (holding >> 9 & 1));
}

/// Two of the top three honours, or three of the top five.
constexpr bool isGoodSuit(Holding holding) {
    return std::popcount(holding >> 10) >= 2 || std::popcount(holding >> 8) >= 3;
}

/// From high to low, with T for the ten. The text lives for ever, and is padded so that 13 bytes can always be read.
std::string_view lettersOf(Holding holding);

/// Suit lengths, in the order of the suits.
using Shape = std::array<int, 4>;

/// 4333, 4432 or 5332.
bool isBalanced(const Shape& shape);

/// Any set of cards. Each suit has 16 bits.
struct Hand {
    std::uint64_t bits = 0;

    static constexpr Hand of(Suit suit, Holding holding) { return {std::uint64_t{holding} << (16 * indexOf(suit))}; }
    static constexpr Hand wholePack() { return {0x1FFF'1FFF'1FFF'1FFF}; }

    constexpr Holding holding(Suit suit) const {
        return static_cast<Holding>(bits >> (16 * indexOf(suit))) & wholeSuit;
    }
    int length(Suit suit) const { return std::popcount(holding(suit)); }
    int size() const { return std::popcount(bits); }
    Shape shape() const {
        return {length(Suit::Spades), length(Suit::Hearts), length(Suit::Diamonds), length(Suit::Clubs)};
    }

    int points() const {
        int sum = 0;
        for (const Suit suit : allSuits)
            sum += pointsOf(holding(suit));
        return sum;
    }

    Hand operator|(Hand other) const { return {bits | other.bits}; }
    Hand operator&(Hand other) const { return {bits & other.bits}; }
    Hand without(Hand other) const { return {bits & ~other.bits}; }
    Hand& operator|=(Hand other) { return *this = *this | other; }
    bool operator==(const Hand&) const = default;
};

constexpr int tenRank = 8;
constexpr int kingRank = 11;
constexpr int aceRank = 12;

inline int countOfRank(Hand hand, int rank) {
    return (hand & Hand{0x0001'0001'0001'0001ULL << rank}).size();
}

/// One card. Rank 0 is the two, and 12 the ace.
struct Card {
    /// From a suit and a rank, such as "SA" or "h10".
    static std::optional<Card> named(QStringView name);

    Suit suit = Suit::Spades;
    std::uint8_t rank = 0;

    /// Such as "SA".
    QString name() const;
    Hand alone() const { return Hand::of(suit, 1U << rank); }
    bool isIn(Hand hand) const { return (hand & alone()) != Hand(); }
    bool operator==(const Card&) const = default;
};

/// Suit by suit, and from high to low.
QList<Card> cardsOf(Hand hand);

/// One of something for each seat.
template <class Value>
struct BySeat : std::array<Value, 4> {
    Value& operator[](Seat seat) { return this->data()[indexOf(seat)]; }
    const Value& operator[](Seat seat) const { return this->data()[indexOf(seat)]; }
};

using Deal = BySeat<Hand>;

/// Some seat must hold the card.
Seat holderOf(Card card, const Deal& deal);
/// Each hand moves so many seats clockwise.
template <class Value>
BySeat<Value> turned(const BySeat<Value>& values, int steps) {
    BySeat<Value> moved{};
    for (const Seat seat : allSeats)
        moved[clockwise(seat, steps)] = values[seat];
    return moved;
}

/// The first of the cards, such as "SA".
QString nameOfCard(Hand cards);

/// "AK.Q..2"
QString dottedText(Hand hand);

/// Cards as people write them: in any order and case, and with 10 for T.
/// The suits are parted by dots, or each starts with its letter or symbol, or both.
struct CardsRead {
    Hand cards;
    Hand repeated;
    bool wellFormed = true;
};

CardsRead readCards(QStringView text);

} // namespace madang::bridge
