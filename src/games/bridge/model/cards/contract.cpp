#include "games/bridge/model/cards/contract.h"

#include <QRegularExpression>

namespace madang::bridge {

std::optional<Contract> Contract::named(QStringView name, Seat declarer) {
    static const QRegularExpression form("^([1-7]) ?(NT?|[SHDC♠♥♦♣]) ?(X{0,2})$");
    const QRegularExpressionMatch match = form.match(name.left(10).toString().toUpper());
    if (!match.hasMatch())
        return std::nullopt;
    const std::optional<Suit> suit = suitOfLetter(match.capturedView(2).front());
    return Contract{match.capturedView(1).toInt(), suit ? allStrains[indexOf(*suit)] : Strain::NoTrump, declarer,
                    static_cast<Doubling>(match.capturedLength(3))};
}

Contract Contract::fromJson(const QJsonValue& value) {
    const std::optional<Contract> contract = named(json::text(value[0]), json::named(value[1], seatNames));
    json::require(contract.has_value());
    return *contract;
}

std::array<Suit, 4> suitsInHandOrder(Strain trumps) {
    std::array suits{Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds};
    std::ranges::rotate(suits, std::ranges::find_if(suits, [trumps](Suit suit) { return isTrump(suit, trumps); }));
    return suits;
}

QList<Card> cardsInHandOrder(Hand hand, Strain trumps) {
    QList<Card> cards;
    for (const Suit suit : suitsInHandOrder(trumps))
        cards += cardsOf(Hand::of(suit, hand.holding(suit)));
    return cards;
}

} // namespace madang::bridge
