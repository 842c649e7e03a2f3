#pragma once

#include "games/bridge/model/cards/contract.h"
#include <QRectF>

namespace madang::bridge {

/// A place at the table, as the person sees it. They follow one another clockwise.
enum class Side { Foot, Left, Head, Right };

constexpr QSizeF feltSize(940, 720);

constexpr Side sideOf(Seat seat, Seat home) {
    return static_cast<Side>((4 + indexOf(seat) - indexOf(home)) % 4);
}

/// Where a card lies.
struct Pose {
    /// So far on its way to another.
    Pose towards(const Pose& other, double share) const;
    QRectF rect() const { return {centre.x() - width / 2, centre.y() - width * 0.7, width, width * 1.4}; }

    QPointF centre;
    double width = 0;
    double degrees = 0;
};

/// A card of an open hand.
struct LaidCard {
    Card card;
    Pose pose;
    QRectF showing; ///< the part that the next card does not cover
};

/// From the undermost up: a fan at the foot, and columns elsewhere. Trumps come first, and the colours alternate.
QList<LaidCard> layOut(Hand hand, Side side, Strain trumps, Hand lifted = {});
Pose poseOfBack(Side side, int index, int count = handSize);
/// All that a hand can cover, open or not.
QRectF areaOfHand(Side side);
Pose poseInTrick(Side side);
Pose poseInLastTrick(Side side);
QPointF placeOfFace(Side side, bool handIsOpen);
/// The tile of a Minibridge contract.
QRectF tileOf(const Contract& contract);

} // namespace madang::bridge
