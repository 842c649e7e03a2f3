#pragma once

#include "games/bridge/model/analysis/analysis.h"
#include "games/bridge/model/cards/board_record.h"

namespace madang::bridge {

enum class Vulnerability : std::uint8_t { None, NorthSouth, EastWest, Both };

inline constexpr std::array allVulnerabilities{Vulnerability::None, Vulnerability::NorthSouth, Vulnerability::EastWest,
                                               Vulnerability::Both};

/// As PBN writes them.
constexpr EnumNames<Vulnerability, 4> vulnerabilityNames{"None", "NS", "EW", "All"};

constexpr bool isVulnerable(Seat seat, Vulnerability vulnerability) {
    return (indexOf(vulnerability) >> (indexOf(seat) % 2) & 1) != 0;
}

/// Calls, with all else that is needed to read them.
struct HeardAuction {
    Seat dealer = Seat::North;
    Vulnerability vulnerability = Vulnerability::None;
    Auction calls = {};

    Seat seatOf(int index) const { return clockwise(dealer, index); }
    HeardAuction first(int count) const { return {dealer, vulnerability, calls.first(count)}; }
    bool operator==(const HeardAuction&) const = default;
};

/// Quick even for very long texts, if they are copies of one another.
inline bool isSameText(const QString& one, const QString& other) {
    return one.isSharedWith(other) || one == other;
}

/// Where and when a board was played. What is not known is empty.
struct Occasion {
    QString event;
    QString site;
    QString date; ///< YYYY.MM.DD, with question marks for unknown digits

    bool operator==(const Occasion& other) const {
        return isSameText(event, other.event) && isSameText(site, other.site) && isSameText(date, other.date);
    }
};

/// Numbering goes on from here at the most, so that it cannot overflow.
constexpr int highestNumber = 1'000'000'000;

/// One deal, with all that a hand record says of it.
struct Board {
    /// With the dealer and vulnerability that go with the number, which is at least 1.
    static Board numbered(int number, const Deal& deal) {
        const int place = number - 1;
        return {number, allSeats[place % 4], static_cast<Vulnerability>((place % 4 + place / 4) % 4), deal};
    }

    int number = 1;
    Seat dealer = Seat::North;
    Vulnerability vulnerability = Vulnerability::None;
    Deal deal{};
    Occasion occasion = {};
    std::optional<Analysis> analysis = {};
    BoardRecord record = {};
    int origin = 0;       ///< its place in its set's list of origins
    int turns = 0;        ///< how many seats clockwise it has been turned since
    bool altered = false; ///< cards have been swapped since it came from there

    bool operator==(const Board&) const = default;
};

/// For saves, and for the questions to madang-dds.
QJsonValue toJson(const Deal& deal);
Deal dealFrom(const QJsonValue& value);
QJsonArray toJson(const Board& board);
Board boardFrom(const QJsonValue& value);

} // namespace madang::bridge
