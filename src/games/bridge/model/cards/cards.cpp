#include "games/bridge/model/cards/cards.h"

#include <QStringList>

#include <algorithm>
#include <vector>

namespace madang::bridge {
namespace {

constexpr std::string_view rankLetters = "23456789TJQKA";

} // namespace

std::optional<Suit> suitOfLetter(QChar letter) {
    const qsizetype index = QStringView(u"SHDC♠♥♦♣").indexOf(letter.toUpper());
    return index < 0 ? std::nullopt : std::optional(allSuits[index % 4]);
}

std::optional<Seat> seatOfLetter(QChar letter) {
    const qsizetype index = QStringView(u"NESW").indexOf(letter.toUpper());
    return index < 0 ? std::nullopt : std::optional(allSeats[index]);
}

std::string_view lettersOf(Holding holding) {
    struct Spelling {
        std::array<char, 15> letters;
        std::uint8_t size;
    };
    static const std::vector<Spelling> spellings = [] {
        std::vector<Spelling> all(wholeSuit + 1);
        for (Holding each = 0; each <= wholeSuit; ++each) {
            for (int rank = rankCount - 1; rank >= 0; --rank) {
                if ((each >> rank & 1) != 0)
                    all[each].letters[all[each].size++] = rankLetters[rank];
            }
        }
        return all;
    }();
    return {spellings[holding].letters.data(), spellings[holding].size};
}

bool isBalanced(const Shape& shape) {
    return std::ranges::min(shape) >= 2 && std::ranges::count(shape, 2) <= 1;
}

std::optional<Card> Card::named(QStringView name) {
    if (name.size() < 2 || name.size() > 3 || !suitOfLetter(name.front()))
        return std::nullopt;
    const CardsRead read = readCards(name);
    const bool isOne = read.wellFormed && read.cards.size() == 1 && read.repeated == Hand();
    return isOne ? std::optional(cardsOf(read.cards).first()) : std::nullopt;
}

QString Card::name() const {
    return QString(letterOf(suit)) + rankLetters[rank];
}

QList<Card> cardsOf(Hand hand) {
    QList<Card> cards;
    for (const Suit suit : allSuits) {
        for (int rank = rankCount - 1; rank >= 0; --rank) {
            if (const Card card{suit, static_cast<std::uint8_t>(rank)}; card.isIn(hand))
                cards.append(card);
        }
    }
    return cards;
}

Seat holderOf(Card card, const Deal& deal) {
    return *std::ranges::find_if(allSeats, [&](Seat seat) { return card.isIn(deal[seat]); });
}

QString nameOfCard(Hand cards) {
    const int bit = std::countr_zero(cards.bits);
    return QString(letterOf(allSuits[bit / 16])) + rankLetters[bit % 16];
}

QString dottedText(Hand hand) {
    QString text;
    for (const Suit suit : allSuits) {
        text += QLatin1String(QByteArrayView(lettersOf(hand.holding(suit))));
        if (suit != Suit::Clubs)
            text += '.';
    }
    return text;
}

CardsRead readCards(QStringView text) {
    CardsRead read;
    int suit = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const bool ten = text.sliced(at).startsWith(u"10");
        const std::size_t rank = rankLetters.find(ten ? 'T' : text[at].toUpper().toLatin1());
        at += ten ? 1 : 0;
        if (rank != std::string_view::npos) {
            const Hand card = Hand::of(allSuits[suit], 1U << rank);
            read.repeated |= read.cards & card;
            read.cards |= card;
        } else if (const std::optional<Suit> named = suitOfLetter(text[at])) {
            suit = indexOf(*named);
        } else if (text[at] == '.' && suit < 3) {
            ++suit;
        } else if (text[at] != '-' && !text[at].isSpace()) { // a dash is how people write a void
            read.wellFormed = false;
        }
    }
    return read;
}

} // namespace madang::bridge
