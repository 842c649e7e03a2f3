#include "games/bridge/model/bidding/row_check.h"

#include "games/bridge/model/bidding/trick_model.h"

namespace madang::bridge {

namespace {

using AskedKind = Term::Kind;

/// A point for each card past the fourth in a suit.
int pointsForLength(const Shape& shape) {
    int points = 0;
    for (const int length : shape)
        points += std::max(0, length - 4);
    return points;
}

/// For a doubleton, a singleton and a void: 1, 2 and 3, or with four trumps 1, 3 and 5.
int pointsForShortness(const Shape& shape, Suit trumps) {
    int points = 0;
    for (const Suit suit : allSuits) {
        if (const int lack = 3 - shape.at(indexOf(suit)); suit != trumps && lack > 0)
            points += shape.at(indexOf(trumps)) >= 4 ? 2 * lack - 1 : lack;
    }
    return points;
}

int twoLongest(Shape shape) {
    std::ranges::sort(shape);
    return shape[2] + shape[3];
}

/// The longest, and the higher of two long ones. Of two with four cards the cheaper is simply tried first.
bool isBestAmong(const QList<Suit>& rivals, Suit suit, const Shape& shape) {
    const int length = shape.at(indexOf(suit));
    return std::ranges::none_of(rivals, [&](Suit rival) {
        const int other = shape.at(indexOf(rival));
        return other > length || (other == length && length >= 5 && rival < suit);
    });
}

} // namespace

RowCheck::RowCheck(const Standing& standing)
    : m_partnersPoints(standing.partner().usualPoints().low), m_isThirdSeat(standing.calls.size() == 2) {
    for (const Suit suit : allSuits) {
        m_partnersLengths.at(indexOf(suit)) = standing.partner().sureLength(suit);
        if (standing.hasSideShown(clockwise(standing.turn(), 1), suit))
            m_theirs << suit;
        else if (!standing.hasSideShown(standing.turn(), suit))
            m_unbid << suit;
    }
    for (int ago = 2; ago <= standing.calls.size(); ago += 4) {
        const Meaning meaning = standing.meaningAgo(ago);
        if (meaning.count)
            (meaning.purpose == Purpose::Aces ? m_partnersAces : m_partnersKings) = *meaning.count;
    }
}

bool RowCheck::isExact(const Row& row) {
    return std::ranges::all_of(row.agreement->terms,
                               [](const Term& term) { return term.isOfShapeAndPoints() || term.isOfAuction(); });
}

bool RowCheck::isTrueOfShape(const Term& term, const Row& row, const Shape& shape) const {
    const auto lengthOf = [&](Letter letter) { return shape.at(indexOf(row.suitOf(letter))); };
    const auto isInRange = [&](Suit suit) { return term.range.contains(shape.at(indexOf(suit))); };
    switch (term.kind) {
    case AskedKind::Length: return term.range.contains(lengthOf(term.suit));
    case AskedKind::Longer: return lengthOf(term.suit) > lengthOf(term.other);
    case AskedKind::NoShorter: return lengthOf(term.suit) >= lengthOf(term.other);
    case AskedKind::Best: return isBestAmong(row.rivals, row.suitOf(term.suit), shape);
    case AskedKind::Balanced: return isBalanced(shape);
    case AskedKind::Even: return std::ranges::min(shape) >= 2;
    case AskedKind::Fit:
        return term.range.contains(lengthOf(term.suit) + m_partnersLengths.at(indexOf(row.suitOf(term.suit))));
    case AskedKind::MajorFit: return shape[0] + m_partnersLengths[0] >= 8 || shape[1] + m_partnersLengths[1] >= 8;
    case AskedKind::Unbid: return std::ranges::all_of(m_unbid, isInRange);
    case AskedKind::Theirs: return std::ranges::any_of(m_theirs, isInRange);
    case AskedKind::AMajor: return isInRange(Suit::Spades) || isInRange(Suit::Hearts);
    case AskedKind::AMinor: return isInRange(Suit::Diamonds) || isInRange(Suit::Clubs);
    default: return isInRange(Suit::Spades) && isInRange(Suit::Hearts);
    }
}

PointSet RowCheck::pointsFor(const Term& term, const Row& row, const Shape& shape) const {
    const auto with = [&](int extra) { return pointSetOf({term.range.low - extra, term.range.high - extra}); };
    switch (term.kind) {
    case AskedKind::Points: return with(0);
    case AskedKind::Worth: return with(pointsForLength(shape));
    case AskedKind::Support: return with(pointsForShortness(shape, row.suitOf(term.suit)));
    case AskedKind::Total: return with(m_partnersPoints);
    case AskedKind::Rule: return with(twoLongest(shape));
    case AskedKind::Opening:
        return pointSetOf({std::clamp((m_isThirdSeat ? 19 : 20) - twoLongest(shape), 10, 12), mostPoints});
    default: return isTrueOfShape(term, row, shape) ? anyPoints : 0;
    }
}

PointSet RowCheck::pointsFor(const Row& row, const Shape& shape) const {
    PointSet points = anyPoints;
    for (const Term& term : row.agreement->terms) {
        if (points != 0 && term.isOfShapeAndPoints())
            points &= term.isDenied ? ~pointsFor(term, row, shape) : pointsFor(term, row, shape);
    }
    return points;
}

bool RowCheck::isTrueOfCards(const Term& term, const Row& row, Hand hand, const Judge& judge) const {
    const auto holding = [&] { return hand.holding(row.suitOf(term.suit)); };
    switch (term.kind) {
    case AskedKind::Good: return isGoodSuit(holding());
    case AskedKind::Fair: return std::popcount(holding() >> 8) >= 2;
    case AskedKind::Stopper:
        return std::ranges::all_of(m_theirs, [hand](Suit suit) { return isStopper(hand.holding(suit)); });
    case AskedKind::Stops: return isStopper(holding());
    case AskedKind::Aces: return term.range.contains(countOfRank(hand, aceRank));
    case AskedKind::Kings: return term.range.contains(countOfRank(hand, kingRank));
    case AskedKind::OurAces: return term.range.contains(countOfRank(hand, aceRank) + m_partnersAces);
    case AskedKind::OurKings: return term.range.contains(countOfRank(hand, kingRank) + m_partnersKings);
    default: return judge.bestSuit(hand.shape()) == row.suitOf(term.suit);
    }
}

bool RowCheck::allows(const Row& row, Hand hand, const Judge& judge) const {
    return (pointsFor(row, hand.shape()) >> hand.points() & 1) != 0 &&
           std::ranges::all_of(row.agreement->terms, [&](const Term& term) {
               return term.isOfShapeAndPoints() || term.isOfAuction() ||
                      isTrueOfCards(term, row, hand, judge) != term.isDenied;
           });
}

} // namespace madang::bridge
