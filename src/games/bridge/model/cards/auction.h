#pragma once

#include "core/result.h"
#include "games/bridge/model/cards/contract.h"

namespace madang::bridge {

/// One turn of the bidding.
struct Call {
    enum class Kind : std::uint8_t { Pass, Double, Redouble, Bid };

    /// As PBN or LIN spells it, with an exclamation mark for an alert.
    static std::optional<Call> named(QStringView name);

    static Call bid(int level, Strain strain) { return {Kind::Bid, level, strain}; }

    Kind kind = Kind::Pass;
    int level = 0;
    Strain strain = Strain::NoTrump;
    bool alerted = false;
    QString explanation = {};

    /// As PBN spells it, and with an exclamation mark for an alert.
    QString name() const;
    bool isBid() const { return kind == Kind::Bid; }
    /// Without what was said about it.
    Call bare() const { return {kind, level, strain}; }
    /// Whatever was said about either.
    bool isSameAs(const Call& other) const {
        return kind == other.kind && level == other.level && strain == other.strain;
    }
    /// Of a bid: 0 for 1♣, up to 34 for 7NT.
    int height() const { return 5 * (level - 1) + (strain == Strain::NoTrump ? 4 : 3 - indexOf(strain)); }
    bool operator==(const Call&) const = default;
};

/// The calls from the dealer on.
using Auction = QList<Call>;

/// No legal auction has more.
constexpr int mostCalls = 319;

constexpr int highestLevel = 7;

/// The place of the last bid, if there is one.
std::optional<int> lastBidIn(const Auction& auction);
/// Its level is 8 if there is no such bid.
Call cheapestBid(const Auction& auction, Strain strain);
bool isLegal(const Auction& auction, const Call& next);
bool isFinished(const Auction& auction);
/// A word that cannot stand at its place in an auction.
struct BadCall {
    enum class Kind { Unknown, AfterTheEnd, TooLow, NothingToDouble };

    Kind kind = Kind::Unknown;
    QString word;
};

/// A legal auction from calls that are parted by spaces, such as "1NT P 2C".
Result<Auction, BadCall> readAuction(const QString& text);
QString namesOf(const Auction& auction);
/// From those names in a save.
Auction auctionFrom(const QJsonValue& value);

/// Empty while it is not finished, or if everyone passed.
std::optional<Contract> contractOf(const Auction& auction, Seat dealer);

} // namespace madang::bridge
