#pragma once

#include "core/json.h"
#include "games/bridge/model/cards/cards.h"

namespace madang::bridge {

enum class Strain : std::uint8_t { Spades, Hearts, Diamonds, Clubs, NoTrump };
enum class Declarers : std::uint8_t { North, East, South, West, NorthSouth, EastWest };

inline constexpr std::array allStrains{Strain::Spades, Strain::Hearts, Strain::Diamonds, Strain::Clubs,
                                       Strain::NoTrump};
constexpr EnumNames<Strain, 5> strainNames{"S", "H", "D", "C", "NT"};
constexpr EnumNames<Declarers, 6> declarerNames{"N", "E", "S", "W", "NS", "EW"};

/// A contract that best bidding by both sides leads to.
struct ParContract {
    int level = 1;
    Strain strain = Strain::NoTrump;
    Declarers declarers = Declarers::NorthSouth;
    int overtricks = 0; ///< negative for a sacrifice, which is doubled

    bool isNorthSouths() const { return indexOf(declarers) % 2 == 0; }
    bool operator==(const ParContract&) const = default;
};

/// What best play makes when everyone sees all the cards.
struct Analysis {
    std::array<std::array<std::uint8_t, 5>, 4> tricks{}; ///< by declarer, then strain
    int scoreForNorthSouth = 0;
    QList<ParContract> contracts; ///< none if the board is passed out

    int tricksOf(Seat seat, Strain strain) const { return tricks[indexOf(seat)][indexOf(strain)]; }
    bool northSouthDeclare() const { return contracts.isEmpty() || contracts.first().isNorthSouths(); }
    int declarersScore() const { return northSouthDeclare() ? scoreForNorthSouth : -scoreForNorthSouth; }
    bool operator==(const Analysis&) const = default;
};

/// For saves, and for the answers of madang-dds.
QJsonObject toJson(const Analysis& analysis);
Analysis analysisFrom(const QJsonValue& value);

} // namespace madang::bridge
