#include "games/bridge/model/cards/card_play.h"

#include <QStringList>

namespace madang::bridge {

std::optional<Suit> CardPlay::suitLed() const {
    return openTrick().empty() ? std::nullopt : std::optional(openTrick().front().card.suit);
}

bool CardPlay::beats(Card card, Card winning) const {
    return card.suit == winning.suit ? card.rank > winning.rank : isTrump(card.suit, m_trumps);
}

PlayedCard CardPlay::winnerOf(Cards cards) const {
    PlayedCard winner = cards.front();
    for (const PlayedCard& played : cards.subspan(1)) {
        if (beats(played.card, winner.card))
            winner = played;
    }
    return winner;
}

Hand CardPlay::legalFrom(Hand hand) const {
    const Hand left = hand.without(m_gone);
    const std::optional<Suit> led = suitLed();
    return led && left.length(*led) > 0 ? Hand::of(*led, left.holding(*led)) : left;
}

void CardPlay::add(Card card) {
    m_cards[m_count++] = {m_turn, card};
    m_gone |= card.alone();
    if (m_count % 4 != 0) {
        m_turn = clockwise(m_turn, 1);
        return;
    }
    m_turn = winnerOf(trick(tricksDone() - 1)).seat;
    m_declarersTricks += defends(m_turn) ? 0 : 1;
}

bool CardPlay::addLegal(const QList<Card>& cards, const Deal& deal) {
    for (const Card card : cards) {
        if (!card.isIn(legalFrom(deal[m_turn])))
            return false;
        add(card);
    }
    return true;
}

QList<Card> cardsOf(CardPlay::Cards played) {
    QList<Card> cards;
    for (const PlayedCard& each : played)
        cards.append(each.card);
    return cards;
}

QString namesOf(const QList<Card>& cards) {
    QStringList names;
    for (const Card card : cards)
        names << card.name();
    return names.join(' ');
}

QList<Card> cardsFrom(const QJsonValue& value) {
    QList<Card> cards;
    for (const QString& name : json::text(value).split(' ', Qt::SkipEmptyParts)) {
        const std::optional<Card> card = Card::named(name);
        json::require(card.has_value());
        cards.append(*card);
    }
    return cards;
}

} // namespace madang::bridge
