#pragma once

#include "games/bridge/model/bidding/judge.h"
#include "games/bridge/model/bidding/rows.h"

namespace madang::bridge {

/// Says which hands a row is for, at one moment of an auction.
class RowCheck {
public:
    explicit RowCheck(const Standing& standing);

    /// The points with which that shape meets the row, as far as shape and points can tell.
    PointSet pointsFor(const Row& row, const Shape& shape) const;
    /// Whether they can tell. Only then does it say something when the row's call is not made.
    static bool isExact(const Row& row);

    bool allows(const Row& row, Hand hand, const Judge& judge) const;

private:
    PointSet pointsFor(const Term& term, const Row& row, const Shape& shape) const;
    bool isTrueOfShape(const Term& term, const Row& row, const Shape& shape) const;
    bool isTrueOfCards(const Term& term, const Row& row, Hand hand, const Judge& judge) const;

    QList<Suit> m_theirs;
    QList<Suit> m_unbid;
    Shape m_partnersLengths{};
    int m_partnersPoints = 0;
    int m_partnersAces = 0;
    int m_partnersKings = 0;
    bool m_isThirdSeat = false;
};

} // namespace madang::bridge
