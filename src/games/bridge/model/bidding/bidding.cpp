#include "games/bridge/model/bidding/bidding.h"

#include "core/thread_cache.h"
#include "games/bridge/model/bidding/trick_model.h"

#include <cmath>

namespace madang::bridge {

namespace {

/// Calls that judgement must leave alone, because partner would take them for the agreement.
QList<Call> reservedIn(const QList<Row>& rows) {
    QList<Call> calls;
    for (const Row& row : rows) {
        if (row.force >= Force::Round || isConvention(row.agreement->purpose))
            calls << row.call;
    }
    return calls;
}

std::optional<int> countShownBy(const Row& row) {
    for (const Term& term : row.agreement->terms) {
        if (term.kind == Term::Kind::Aces || term.kind == Term::Kind::Kings)
            return term.range.low;
    }
    return std::nullopt;
}

void addFigures(Meaning& meaning, const Picture& before, const HandSet& likely, const Tendencies& after) {
    const Condition was = before.likely.bounds();
    const Condition is = likely.bounds();
    meaning.points = meaning.isRough ? after.usualPoints() : is.points;
    meaning.isBalanced = is.balanced && !was.balanced;
    for (const Suit suit : allSuits) {
        const int index = indexOf(suit);
        const int least = meaning.isRough ? after.sureLength(suit) : is.lengths.at(index).low;
        const int known = meaning.isRough ? before.tendencies.sureLength(suit) : was.lengths.at(index).low;
        meaning.lengths.at(index) = least > known && least >= 3 ? least : 0;
    }
    if (const int major = likely.longerMajor();
        major > std::max({3, before.likely.longerMajor(), is.lengths[0].low, is.lengths[1].low}))
        meaning.longerMajor = major;
}

/// Someone who bids a suit for no known reason most likely has it.
HandSet guessedFrom(const Call& call, const Standing& standing) {
    const HandSet& before = standing.pictures[standing.turn()].likely;
    if (!call.isBid() || call.strain == Strain::NoTrump)
        return before;
    const Suit suit = allSuits.at(indexOf(call.strain));
    if (standing.hasSideShown(clockwise(standing.turn(), 1), suit))
        return before;
    HandSet guess;
    for (int place = 0; place < shapeCount; ++place)
        guess[place] = allShapes().at(place).at(indexOf(suit)) >= (standing.hasSideShown(standing.turn(), suit) ? 3 : 5)
                           ? before[place]
                           : 0;
    return guess.isEmpty() ? before : guess;
}

} // namespace

Bidding::Moment::Moment(Standing reached)
    : standing(std::move(reached)), rows(rowsFor(standing)), check(standing), judge(standing, reservedIn(rows)) {}

Bidding::Bidding(Seat dealer, Vulnerability vulnerability) : Bidding(Standing{dealer, vulnerability}) {}

Bidding Bidding::of(Seat dealer, Vulnerability vulnerability, const Auction& calls) {
    auto& known = cacheOfThread<QString, Bidding>(200);
    const QString key = seatNames[dealer] + vulnerabilityNames[vulnerability] + namesOf(calls);
    if (const Bidding* found = known.object(key))
        return *found;
    Bidding made = calls.isEmpty() ? Bidding(dealer, vulnerability)
                                   : of(dealer, vulnerability, calls.first(calls.size() - 1)).after(calls.last());
    known.insert(key, new Bidding(made));
    return made;
}

Decision Bidding::choose(Hand hand) const {
    const Judge& judge = m_moment->judge;
    for (const Row& row : m_moment->rows) {
        if (!m_moment->check.allows(row, hand, judge))
            continue;
        Decision decision{row.call, row.agreement->purpose};
        for (const Term& term : row.agreement->terms) {
            const bool isLength = term.kind == Term::Kind::Length && !term.isDenied && term.range.low >= 3;
            if (isLength && !decision.suits.contains(row.suitOf(term.suit)))
                decision.suits << row.suitOf(term.suit);
            if (term.kind == Term::Kind::AMajor && !term.isDenied)
                decision.suits << (hand.length(Suit::Hearts) > hand.length(Suit::Spades) ? Suit::Hearts : Suit::Spades);
        }
        return decision;
    }
    const Judge::Option option = judge.choose(hand);
    Decision decision{
        option.call, option.purpose, {}, static_cast<int>(std::lround(judge.estimate().pointsTogether(hand.points())))};
    if (option.call.isBid() && (option.call.strain != Strain::NoTrump || option.purpose == Purpose::Blackwood)) {
        const Suit trumps = option.purpose == Purpose::Blackwood ? judge.bestSuit(hand.shape())
                                                                 : allSuits.at(indexOf(option.call.strain));
        decision.suits = {trumps};
        decision.trumpsTogether =
            static_cast<int>(std::lround(judge.estimate().trumpsTogether(trumps, hand.length(trumps))));
    }
    return decision;
}

Purpose Bidding::purposeOf(const Call& call) const {
    for (const Row& row : m_moment->rows) {
        if (row.call.isSameAs(call))
            return row.agreement->purpose;
    }
    return m_moment->judge.optionFor(call).value_or(Judge::Option{call, Purpose::None}).purpose;
}

Bidding::Reading Bidding::readAmong(const Call& call, const Picture& before) const {
    Reading reading;
    HandSet left = before.possible;
    for (const Row& row : m_moment->rows) {
        const bool isThisCall = row.call.isSameAs(call);
        const bool denies = RowCheck::isExact(row);
        bool isInUse = false;
        for (int place = 0; place < shapeCount && (isThisCall || denies); ++place) {
            const PointSet met =
                left[place] == 0 ? 0 : left[place] & m_moment->check.pointsFor(row, allShapes().at(place));
            isInUse = isInUse || met != 0;
            reading.possible[place] |= isThisCall ? met : 0;
            left[place] &= denies ? ~met : anyPoints;
        }
        if (isThisCall && isInUse && reading.meaning.purpose == Purpose::None)
            reading.meaning = {.purpose = row.agreement->purpose, .force = row.force, .count = countShownBy(row)};
    }
    reading.likely = reading.possible;

    const std::optional<Judge::Option> option = m_moment->judge.optionFor(call);
    bool isJudged = false;
    for (int place = 0; place < shapeCount && option; ++place) {
        const PointSet judged = left[place] == 0 ? 0
                                                 : m_moment->judge.pointsFor(call, allShapes().at(place),
                                                                             widened(left[place], largestAdjustment));
        reading.likely[place] |= judged & left[place];
        reading.possible[place] |= widened(judged, largestAdjustment) & left[place];
        isJudged = isJudged || judged != 0;
    }
    if (reading.meaning.purpose == Purpose::None && option && (isJudged || option->purpose == Purpose::Blackwood))
        reading.meaning = {option->purpose, option->force};
    reading.meaning.isRough = isJudged;
    for (int place = 0; place < shapeCount; ++place)
        reading.likely[place] &= before.likely[place];
    return reading;
}

Bidding::Reading Bidding::read(const Call& call) const {
    const Picture& before = standing().pictures[standing().turn()];
    Reading reading = readAmong(call, before);
    const bool isAgreed = std::ranges::any_of(m_moment->rows, [&](const Row& row) { return row.call.isSameAs(call); });
    if (reading.meaning.purpose == Purpose::None && isAgreed) {
        // It contradicts the seat's earlier calls, and partner believes the later.
        reading = readAmong(call, {});
        reading.likely = reading.possible;
        reading.possible = {};
    }
    if (reading.likely.isEmpty())
        reading.likely = reading.possible.isEmpty() ? guessedFrom(call, standing()) : reading.possible;
    if (reading.meaning.purpose != Purpose::None)
        addFigures(reading.meaning, before, reading.likely, Tendencies::of(reading.likely));
    return reading;
}

Bidding Bidding::after(const Call& call) const {
    const Reading reading = read(call);
    Standing next = standing();
    next.pictures[next.turn()] = {reading.possible.isEmpty() ? HandSet::all() : reading.possible, reading.likely};
    next.calls << call.bare();
    next.meanings << reading.meaning;
    return Bidding(std::move(next));
}

Auction finishAuction(const Board& board, Auction calls) {
    while (!isFinished(calls)) {
        const Bidding bidding = Bidding::of(board.dealer, board.vulnerability, calls);
        calls << bidding.choose(board.deal[bidding.standing().turn()]).call;
    }
    return calls;
}

} // namespace madang::bridge
