#include "games/bridge/model/dealing/briefs/brief_text.h"

#include <QStringList>

namespace madang::bridge {
namespace {

constexpr EnumNames<Suit, 4> suitWords{"spades", "hearts", "diamonds", "clubs"};

std::optional<BadWord::Kind> addWord(Pattern& pattern, const QString& word, Holder holder) {
    using enum BadWord::Kind;
    const QString name = word.section('=', 0, 0).toLower();
    const QString value = word.section('=', 1);
    if (word.toLower() == "balanced") {
        pattern.plain.balanced = true;
        return isPair(holder) ? std::optional(BalancedPair) : std::nullopt;
    }
    if (name == "cards") {
        if (!word.contains('='))
            return BadCards;
        const bool added = addCards(pattern, value);
        return added ? std::nullopt : std::optional(BadCards);
    }

    if (name == "good") {
        const std::optional<Suit> good = suitWords.find(value.toLower());
        if (good)
            pattern.good.at(indexOf(*good)) = true;
        return good ? std::nullopt : std::optional(NoSuit);
    }
    const std::optional<Suit> suit = suitWords.find(name);
    if (!suit && name != "hcp" && name != "major" && name != "minor")
        return Unknown;
    const std::optional<Range> range =
        Range::fromText(value, name == "hcp" ? Pattern::anyFor(holder).plain.points.high : handSize);
    if (!range)
        return NoRange;
    if (suit)
        pattern.plain.lengths[indexOf(*suit)] = range->within(pattern.plain.lengths[indexOf(*suit)]);
    else if (name == "hcp")
        pattern.plain.points = range->within(pattern.plain.points);
    else
        (name == "major" ? pattern.majors : pattern.minors).append(*range);
    return std::nullopt;
}

QString patternText(const Pattern& pattern, Holder holder) {
    // The points are always written, so that no alternative is empty.
    QStringList words{"hcp=" + textOf(pattern.plain.points, Pattern::anyFor(holder).plain.points.high)};
    for (const Suit suit : allSuits) {
        if (const Range length = pattern.plain.lengths[indexOf(suit)]; length != Range{0, handSize})
            words << suitWords[suit] + '=' + textOf(length, handSize);
        if (pattern.good.at(indexOf(suit)))
            words << "good=" + suitWords[suit];
    }
    for (const Range length : pattern.majors)
        words << "major=" + textOf(length, handSize);
    for (const Range length : pattern.minors)
        words << "minor=" + textOf(length, handSize);
    if (pattern.plain.balanced)
        words << "balanced";
    if (const QString cards = cardsText(pattern); !cards.isEmpty())
        words << "cards=" + cards;
    return words.join(' ');
}

} // namespace

Result<Alternatives, BadWord> readAlternatives(const QString& text, Holder holder) {
    const QStringList words = text.simplified().split(' ', Qt::SkipEmptyParts);
    Alternatives alternatives;
    bool isOpen = false;
    for (const QString& word : words) {
        if (word.toLower() == "or") {
            if (!isOpen || &word == &words.last())
                return BadWord{BadWord::Kind::EmptyAlternative, word};
            isOpen = false;
            continue;
        }
        if (!isOpen)
            alternatives.append(Pattern::anyFor(holder));
        isOpen = true;
        const std::optional<BadWord::Kind> fault = addWord(alternatives.last(), word, holder);
        if (fault)
            return BadWord{*fault, word};
    }
    return alternatives;
}

QString textOf(const Alternatives& alternatives, Holder holder) {
    QStringList texts;
    for (const Pattern& pattern : alternatives)
        texts << patternText(pattern, holder);
    return texts.join(" or ");
}

bool addCards(Pattern& pattern, const QString& dotted) {
    const CardsRead read = readCards(QString(dotted).replace("x", "-", Qt::CaseInsensitive));
    pattern.plain.cards |= read.cards;
    int suit = 0;
    for (const QChar letter : dotted) {
        if (const std::optional<Suit> named = suitOfLetter(letter))
            suit = indexOf(*named);
        else if (letter == '.' && suit < 3)
            ++suit;
        else if (letter.toLower() == 'x')
            ++pattern.smalls[suit];
    }
    return read.wellFormed && read.repeated == Hand();
}

QString cardsText(const Pattern& pattern) {
    QStringList suits = dottedText(pattern.plain.cards).split('.');
    for (int suit = 0; suit < 4; ++suit)
        suits[suit] += QString(pattern.smalls[suit], 'x');
    return suits.join("").isEmpty() ? QString() : suits.join('.');
}

QString textOf(Range range, int most) {
    if (range.low == range.high)
        return QString::number(range.low);
    return QString::number(range.low) + (range.high >= most ? "+" : '-' + QString::number(range.high));
}

QJsonObject toJson(const Brief& brief) {
    QJsonObject saved;
    for (const Holder holder : allHolders) {
        if (!brief[holder].isEmpty())
            saved[holderNames[holder]] = textOf(brief[holder], holder);
    }
    if (brief.dealer)
        saved["dealer"] = seatNames[*brief.dealer];
    if (!brief.auction.isEmpty())
        saved["auction"] = namesOf(brief.auction);
    return saved;
}

Brief briefFrom(const QJsonValue& value) {
    Brief brief;
    for (const Holder holder : allHolders) {
        const auto read = readAlternatives(value[holderNames[holder]].toString(), holder);
        json::require(static_cast<bool>(read));
        brief[holder] = *read;
    }
    if (!value["dealer"].isUndefined())
        brief.dealer = json::named(value["dealer"], seatNames);
    if (!value["auction"].isUndefined())
        brief.auction = auctionFrom(value["auction"]);
    return brief;
}

} // namespace madang::bridge
