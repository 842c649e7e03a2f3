#include "games/bridge/model/cards/notation.h"

#include <QStringList>

namespace madang::bridge {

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
