#pragma once

#include "games/bridge/model/cards/contract.h"

#include <span>

namespace madang::bridge {

/// A card, and who played it.
struct PlayedCard {
    Seat seat = Seat::North;
    Card card;

    bool operator==(const PlayedCard&) const = default;
};

/// The cards played so far, which everyone has seen, and the rules of following suit and winning tricks.
class CardPlay {
public:
    using Cards = std::span<const PlayedCard>;

    CardPlay() = default;
    explicit CardPlay(const Contract& contract)
        : m_trumps(contract.strain), m_declarer(contract.declarer), m_turn(clockwise(contract.declarer, 1)) {}

    Strain trumps() const { return m_trumps; }
    Seat declarer() const { return m_declarer; }
    Seat dummy() const { return partnerOf(m_declarer); }
    bool defends(Seat seat) const { return pairOf(seat) != pairOf(m_declarer); }
    /// The hand that plays next.
    Seat turn() const { return m_turn; }
    /// Whoever chooses that hand's card.
    Seat chooser() const { return m_turn == dummy() ? m_declarer : m_turn; }

    int count() const { return m_count; }
    bool isOver() const { return m_count == packSize; }
    Cards all() const { return std::span(m_cards).first(m_count); }
    Hand gone() const { return m_gone; }
    /// From the lead on. A trick that is not finished has fewer than four cards.
    Cards trick(int index) const { return all().subspan(std::size_t{4} * index, std::min(4, m_count - 4 * index)); }
    Cards openTrick() const { return trick(tricksDone()); }
    int tricksDone() const { return m_count / 4; }
    int tricksLeft() const { return handSize - tricksDone(); }
    int declarersTricks() const { return m_declarersTricks; }
    int defendersTricks() const { return tricksDone() - m_declarersTricks; }
    std::optional<Suit> suitLed() const;

    /// Whether a card would take the trick from the one that is winning it.
    bool beats(Card card, Card winning) const;
    /// The card that wins a trick so far. The trick must have begun.
    PlayedCard winnerOf(Cards cards) const;
    /// What the hand whose turn it is may play. Its cards that are gone may be among those given.
    Hand legalFrom(Hand hand) const;

    /// The card must be legal.
    void add(Card card);
    /// Adds cards for as long as they are legal in that deal. False if one was not.
    bool addLegal(const QList<Card>& cards, const Deal& deal);
    /// Whether all of them could follow in that deal.
    bool allows(const QList<Card>& cards, const Deal& deal) const { return CardPlay(*this).addLegal(cards, deal); }

    bool operator==(const CardPlay&) const = default;

private:
    Strain m_trumps = Strain::NoTrump;
    Seat m_declarer = Seat::South;
    Seat m_turn = Seat::West;
    std::array<PlayedCard, packSize> m_cards{};
    int m_count = 0;
    int m_declarersTricks = 0;
    Hand m_gone;
};

QList<Card> cardsOf(CardPlay::Cards played);
/// "SA S2", for saves.
QString namesOf(const QList<Card>& cards);
QList<Card> cardsFrom(const QJsonValue& value);

} // namespace madang::bridge
