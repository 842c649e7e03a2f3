#include "games/bridge/model/cards/notation.h"

#include <QRegularExpression>
#include <QStringList>

namespace madang::bridge {
namespace {

/// Ranks or a plural may follow a suit, but not the rest of a word.
constexpr auto noWordFollows = "(?=[akqjtxs]*(?![a-z]))";

} // namespace

QString withSuitSigns(QString text) {
    static const auto code = [](const char* letters) {
        return QRegularExpression(QString("![%1]").arg(letters) + noWordFollows);
    };
    static const std::array codes{code("Ss"), code("Hh"), code("Dd"), code("Cc")};
    if (!text.contains('!'))
        return text;
    for (const Suit suit : allSuits)
        text.replace(codes.at(indexOf(suit)), signOf(suit, Notation::Symbols));
    return text;
}

QString withSuitCodes(QString text) {
    static const auto sign = [](Suit suit) {
        return QRegularExpression(signOf(suit, Notation::Symbols) + noWordFollows);
    };
    static const std::array signs{sign(Suit::Spades), sign(Suit::Hearts), sign(Suit::Diamonds), sign(Suit::Clubs)};
    for (const Suit suit : allSuits)
        text.replace(signs.at(indexOf(suit)), '!' + signOf(suit, Notation::Letters));
    return text;
}

QString signOf(Suit suit, Notation notation) {
    return notation == Notation::Letters ? QChar(letterOf(suit)) : QStringView(u"♠♥♦♣")[indexOf(suit)];
}

QString signOf(Strain strain, Notation notation) {
    return strain == Strain::NoTrump ? strainNames[strain] : signOf(allSuits.at(indexOf(strain)), notation);
}

QString nameOfRank(int rank, Notation notation) {
    return textOf(1U << rank, notation);
}

QString textOf(Holding holding, Notation notation) {
    const std::string_view letters = holding == 0 ? "-" : lettersOf(holding);
    QString text = QString::fromLatin1(QByteArrayView(letters));
    return notation == Notation::Symbols ? text.replace('T', "10") : text;
}

QString spacedText(Holding holding, Notation notation) {
    return textOf(holding, notation).split("", Qt::SkipEmptyParts).join(' ').replace("1 0", "10");
}

QString textOf(Card card, Notation notation) {
    return signOf(card.suit, notation) + nameOfRank(card.rank, notation);
}

} // namespace madang::bridge
