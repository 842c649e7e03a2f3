#pragma once

#include "games/bridge/model/cards/auction.h"
#include "games/bridge/model/cards/card_play.h"

namespace madang::bridge {

/// What a file or a teacher says of a board beside its cards. What is not known is empty.
struct BoardRecord {
    BySeat<QString> players{};
    Auction auction = {};
    std::optional<Contract> contract = {};
    bool passedOut = false;
    std::optional<int> tricks = {}; ///< that declarer took
    QList<Card> play = {};          ///< legal under the contract, from the lead on
    QString note = {};

    bool namesPlayers() const { return players != BySeat<QString>(); }
    bool tellsOfPlay() const { return !auction.isEmpty() || contract || passedOut; }
    bool operator==(const BoardRecord&) const = default;
};

QJsonObject toJson(const BoardRecord& record);
BoardRecord recordFrom(const QJsonValue& value, const Deal& deal);

} // namespace madang::bridge
