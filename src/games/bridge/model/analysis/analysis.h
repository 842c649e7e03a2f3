#pragma once

#include "core/json.h"
#include "games/bridge/model/cards/contract.h"

namespace madang::bridge {

/// A contract that best bidding by both sides leads to.
struct ParContract {
    int level = 1;
    Strain strain = Strain::NoTrump;
    Holder declarers = Holder::NorthSouth;
    int overtricks = 0; ///< negative for a sacrifice, which is doubled

    /// Where either of a pair can play it, the stronger hand does.
    Contract contract(const Deal& deal) const {
        const Seat first = firstSeatOf(declarers);
        const bool second = isPair(declarers) && deal[partnerOf(first)].points() > deal[first].points();
        return {level, strain, second ? partnerOf(first) : first, overtricks < 0 ? Doubling::Doubled : Doubling::None};
    }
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
