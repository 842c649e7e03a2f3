#include "games/bridge/view/play/felt_layout.h"

#include "games/bridge/model/play/minibridge.h"
#include "widgets/board/painting.h"

namespace madang::bridge {

namespace {

constexpr double feltMiddle = feltSize.width() / 2;
constexpr double lift = 20;

QPointF outwards(Side side) {
    return std::array{QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1), QPointF(1, 0)}.at(indexOf(side));
}

constexpr double fanStep = 43;

Pose poseInFan(qsizetype index, int count) {
    const double place = static_cast<double>(index) - (count - 1) / 2.0;
    return {{feltMiddle + place * fanStep, 632 + place * place * 0.55}, 104, place * 1.4};
}

QList<LaidCard> fan(Hand hand, Strain trumps, Hand lifted) {
    QList<LaidCard> laid;
    for (const Card card : cardsInHandOrder(hand, trumps)) {
        Pose pose = poseInFan(laid.size(), hand.size());
        pose.centre.ry() -= card.isIn(lifted) ? lift : 0;
        QRectF showing = pose.rect().translated(pose.degrees * 0.43, 0);
        if (laid.size() + 1 < hand.size())
            showing.setWidth(fanStep + 0.6);
        laid.append({card, pose, showing});
    }
    return laid;
}

QList<LaidCard> columns(Hand hand, Side side, Strain trumps, Hand lifted) {
    const bool atHead = side == Side::Head;
    const double width = atHead ? 78 : 66;
    const double room = atHead ? 125 : 200;
    const double centre = feltMiddle + outwards(side).x() * 324;
    QList<LaidCard> laid;
    double column = -1.5;
    for (const Suit suit : suitsInHandOrder(trumps)) {
        const QList<Card> cards = cardsOf(Hand::of(suit, hand.holding(suit)));
        // A long suit reaches further down the table, rather than hide its ranks.
        const double step = std::clamp(room / std::max(1, hand.length(suit) - 1), width * 0.28, width * 0.37);
        double top = atHead ? 2 : 270;
        for (const Card card : cards) {
            const double shift = card.isIn(lifted) ? lift / 2 : 0;
            const Pose pose{{centre + column * (width + (atHead ? 12 : 6)), top + shift + width * 0.7}, width};
            QRectF showing = pose.rect();
            if (card != cards.last())
                showing.setHeight(step);
            laid.append({card, pose, showing});
            top += step;
        }
        column += 1;
    }
    return laid;
}

} // namespace

Pose Pose::towards(const Pose& other, double share) const {
    return {along(centre, other.centre, share), std::lerp(width, other.width, share),
            std::lerp(degrees, other.degrees, share)};
}

QList<LaidCard> layOut(Hand hand, Side side, Strain trumps, Hand lifted) {
    return side == Side::Foot ? fan(hand, trumps, lifted) : columns(hand, side, trumps, lifted);
}

Pose poseOfBack(Side side, int index, int count) {
    if (side == Side::Foot)
        return poseInFan(index, count);
    if (side == Side::Head)
        return {{feltMiddle + (index - 6) * 20, 56}, 66};
    return {{feltMiddle + outwards(side).x() * 390, 316.0 + index * 13}, 66};
}

Pose poseInTrick(Side side) {
    return {QPointF(feltMiddle, 372) + QPointF(outwards(side).x() * 96, outwards(side).y() * 66), 90,
            std::array{-2.0, -7.0, 2.0, 7.0}.at(indexOf(side))};
}

Pose poseInLastTrick(Side side) {
    return {QPointF(866, 652) + QPointF(outwards(side).x() * 46, outwards(side).y() * 31), 44};
}

QPointF placeOfFace(Side side, bool handIsOpen) {
    if (side == Side::Foot)
        return {68, 626};
    if (side == Side::Head)
        return {205, 38};
    return {feltMiddle + outwards(side).x() * (handIsOpen ? 370 : 390), 184};
}

QRectF areaOfHand(Side side) {
    if (side == Side::Foot || side == Side::Head)
        return {150, side == Side::Foot ? 540.0 : 0.0, 640, side == Side::Foot ? 180.0 : 235.0};
    return {side == Side::Left ? 0.0 : 650.0, 260, 290, 280};
}

QRectF tileOf(const Contract& contract) {
    const auto column =
        static_cast<double>(minibridgeContracts(contract.declarer).indexOf(contract) % allStrains.size());
    return {feltMiddle - 286 + column * 116, contract.level > 1 ? 420.0 : 324.0, 108, 88};
}

} // namespace madang::bridge
