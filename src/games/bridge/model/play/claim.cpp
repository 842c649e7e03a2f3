#include "games/bridge/model/play/claim.h"

#include <QHash>

namespace madang::bridge {

namespace {

/// Past this many positions, a claim is too far from plain to be granted. It takes some tens of milliseconds.
constexpr int mostPositions = 400'000;

/// The rest of a play, in which a hidden hand may play any unseen card that it could hold.
struct Ending {
    CardPlay play;
    BySeat<Hand> barred = {}; ///< the suits that each has shown out of
};

Ending endingOf(const CardPlay& play) {
    Ending ending{play};
    for (const Seat seat : allSeats)
        ending.barred[seat] = wholeSuitsWhereVoid(seat, play);
    return ending;
}

/// Searches for a way to so many tricks that needs no guess.
class ClaimSearch {
public:
    explicit ClaimSearch(const Sight& sight) : m_sight(sight), m_claimer(sight.play.turn()) {
        for (const Seat seat : allSeats) {
            if (sight.hands[seat])
                m_unseen = m_unseen.without(*sight.hands[seat]);
            else
                m_hidden << seat;
        }
    }

    bool isSure(const Ending& ending, int wanted) {
        const CardPlay& play = ending.play;
        if (wanted <= 0 || wanted > play.tricksLeft())
            return wanted <= 0;
        if (!play.openTrick().empty())
            return isSureAfterAnyCard(ending, wanted);
        if (trumpTricks(play) >= wanted || (isChosenByClaimer(play.turn()) && topTricks(play) >= wanted))
            return true;
        const Key key = keyOf(ending, wanted);
        if (const auto known = m_known.constFind(key); known != m_known.cend())
            return *known;
        const bool sure = isSureAfterAnyCard(ending, wanted);
        m_known.insert(key, sure);
        return sure;
    }

private:
    using Key = std::pair<std::uint64_t, int>;

    bool isChosenByClaimer(Seat seat) const {
        return seat == m_claimer || (seat == partnerOf(m_claimer) && !m_sight.play.defends(seat));
    }

    Key keyOf(const Ending& ending, int wanted) const {
        int rest = wanted * 4 + indexOf(ending.play.turn());
        for (const Seat seat : m_hidden) {
            for (const Suit suit : allSuits)
                rest = rest * 2 + (ending.barred[seat].holding(suit) != 0 ? 1 : 0);
        }
        return {ending.play.gone().bits, rest};
    }

    /// What the hand on lead can cash by itself, drawing trumps first. Partner may have to overtake or to ruff, so
    /// that hand's cards count against it too.
    int topTricks(const CardPlay& play) const {
        const Hand own = m_sight.hands[play.turn()]->without(play.gone());
        const Hand others = Hand::wholePack().without(own | play.gone());
        int tricks = 0;
        for (const Suit suit : allSuits) {
            const int masters = std::popcount(own.holding(suit) >> std::bit_width(others.holding(suit)));
            const bool drawsAll = masters >= others.length(suit);
            if (isTrump(suit, play.trumps()) && !drawsAll)
                return masters;
            tricks += drawsAll ? own.length(suit) : masters;
        }
        return tricks;
    }

    /// What the trumps of one of the claimer's hands take however the play goes: each higher one beats only one of
    /// them.
    int trumpTricks(const CardPlay& play) const {
        Hand ours;
        for (const Seat seat : allSeats)
            ours |= isChosenByClaimer(seat) ? m_sight.hands[seat].value_or(Hand()) : Hand();
        const Hand theirs = Hand::wholePack().without(ours | play.gone());
        int most = 0;
        for (const Seat seat : allSeats) {
            int count = 0;
            for (const Card card : cardsOf((m_sight.hands[seat].value_or(Hand()) & ours).without(play.gone()))) {
                if (isTrump(card.suit, play.trumps()))
                    most = std::max(most, ++count - std::popcount(theirs.holding(card.suit) >> card.rank));
            }
        }
        return most;
    }

    /// Hall's condition: no group of hidden hands has more cards to hold than it has room for.
    bool canBeDealt(const Ending& ending) const {
        for (unsigned group = 0; group < 1U << m_hidden.size(); ++group) {
            Hand onlyTheirs = m_unseen.without(ending.play.gone());
            qsizetype room = 0;
            for (int index = 0; index < m_hidden.size(); ++index) {
                if ((group >> index & 1) == 0)
                    onlyTheirs = onlyTheirs & ending.barred[m_hidden[index]];
                else
                    room += ending.play.tricksLeft() -
                            std::ranges::count(ending.play.openTrick(), m_hidden[index], &PlayedCard::seat);
            }
            if (onlyTheirs.size() > room)
                return false;
        }
        return true;
    }

    /// One of each run of touching cards.
    static QList<Card> differentCards(Hand cards, const CardPlay& play) {
        Hand live = Hand::wholePack().without(play.gone());
        for (const PlayedCard& played : play.openTrick())
            live |= played.card.alone();
        QList<Card> different = cardsOf(cards);
        different.removeIf([&](Card card) {
            const Holding above = live.holding(card.suit) >> (card.rank + 1) << (card.rank + 1);
            return (above & -above & cards.holding(card.suit)) != 0;
        });
        return different;
    }

    bool isSureAfterAnyCard(const Ending& ending, int wanted) {
        const CardPlay& play = ending.play;
        const Seat seat = play.turn();
        const bool chooses = isChosenByClaimer(seat);
        const Hand cards = m_sight.hands[seat] ? play.legalFrom(*m_sight.hands[seat])
                                               : m_unseen.without(play.gone() | ending.barred[seat]);
        for (const Card card : differentCards(cards, play)) {
            ++m_positions;
            if (m_positions > mostPositions)
                return false;
            Ending next = ending;
            if (play.suitLed().value_or(card.suit) != card.suit)
                next.barred[seat] |= Hand::of(*play.suitLed(), wholeSuit);
            next.play.add(card);
            if (!m_sight.hands[seat] && !canBeDealt(next))
                continue;
            const bool isWon = next.play.openTrick().empty() && pairOf(next.play.turn()) == pairOf(m_claimer);
            if (const bool sure = isSure(next, wanted - (isWon ? 1 : 0)); sure == chooses)
                return sure;
        }
        return !chooses;
    }

    const Sight& m_sight;
    Seat m_claimer;
    Hand m_unseen = Hand::wholePack();
    QList<Seat> m_hidden;
    QHash<Key, bool> m_known;
    int m_positions = 0;
};

} // namespace

int Claim::mostSure(const Sight& sight) {
    ClaimSearch search(sight);
    int tricks = 0;
    while (search.isSure(endingOf(sight.play), tricks + 1))
        ++tricks;
    return tricks;
}

std::optional<Claim> Claim::ifSure(const Sight& sight, int tricks) {
    const bool isSure =
        tricks >= 0 && (ClaimSearch(sight).isSure(endingOf(sight.play), tricks) || tricks <= mostSure(sight));
    return isSure ? std::optional(Claim(tricks)) : std::nullopt;
}

} // namespace madang::bridge
