#pragma once

#include "games/bridge/model/cards/contract.h"

namespace madang::bridge {

/// One turn of the bidding.
struct Call {
    enum class Kind : std::uint8_t { Pass, Double, Redouble, Bid };

    /// As PBN or LIN spells it, with an exclamation mark for an alert.
    static std::optional<Call> named(QStringView name);

    Kind kind = Kind::Pass;
    int level = 0;
    Strain strain = Strain::NoTrump;
    bool alerted = false;
    QString explanation = {};

    /// As PBN spells it, and with an exclamation mark for an alert.
    QString name() const;
    bool operator==(const Call&) const = default;
};

/// The calls from the dealer on.
using Auction = QList<Call>;

/// No legal auction has more.
constexpr int mostCalls = 319;

bool isFinished(const Auction& auction);
/// Empty while it is not finished, or if everyone passed.
std::optional<Contract> contractOf(const Auction& auction, Seat dealer);

} // namespace madang::bridge
