#pragma once

#include "games/bridge/model/cards/cards.h"

namespace madang::bridge {

enum class Strain : std::uint8_t { Spades, Hearts, Diamonds, Clubs, NoTrump };
enum class Doubling : std::uint8_t { None, Doubled, Redoubled };

inline constexpr std::array allStrains{Strain::Spades, Strain::Hearts, Strain::Diamonds, Strain::Clubs,
                                       Strain::NoTrump};
constexpr EnumNames<Strain, 5> strainNames{"S", "H", "D", "C", "NT"};
constexpr EnumNames<Doubling, 3> doublingNames{"", "X", "XX"};

/// The tricks that come before the first one that a contract counts.
constexpr int book = 6;

constexpr bool isTrump(Suit suit, Strain strain) {
    return indexOf(suit) == indexOf(strain);
}

constexpr Strain strainOf(Suit suit) {
    return allStrains.at(indexOf(suit));
}

constexpr bool isMinor(Strain strain) {
    return strain == Strain::Diamonds || strain == Strain::Clubs;
}

/// As they rank in the bidding, the lowest first.
inline constexpr std::array strainsByRank{Strain::Clubs, Strain::Diamonds, Strain::Hearts, Strain::Spades,
                                          Strain::NoTrump};

/// As people hold them: trumps first, and the colours in turn.
std::array<Suit, 4> suitsInHandOrder(Strain trumps);
QList<Card> cardsInHandOrder(Hand hand, Strain trumps);

/// The lowest level at which a contract is a game.
constexpr int gameLevel(Strain strain) {
    if (strain == Strain::NoTrump)
        return 3;
    return isMinor(strain) ? 5 : 4;
}

/// What declarer undertakes.
struct Contract {
    /// From "4S", "3NT", "3n" or "5DXX".
    static std::optional<Contract> named(QStringView name, Seat declarer);
    static Contract fromJson(const QJsonValue& value);

    int level = 1;
    Strain strain = Strain::NoTrump;
    Seat declarer = Seat::South;
    Doubling doubling = Doubling::None;

    QString name() const { return QString::number(level) + strainNames[strain] + doublingNames[doubling]; }
    QJsonArray toJson() const { return {name(), seatNames[declarer]}; }
    int tricksNeeded() const { return book + level; }
    bool operator==(const Contract&) const = default;
};

} // namespace madang::bridge
