#pragma once

#include "games/bridge/model/cards/card_play.h"
#include <QByteArray>

namespace madang::bridge {

/// What a card leads to if everyone then plays best, seeing all the cards.
struct CardValue {
    Card card;
    int tricks = 0; ///< that declarer ends with

    bool operator==(const CardValue&) const = default;
};

/// Of every legal card, suit by suit and from high to low.
using CardValues = QList<CardValue>;

/// The best of them for the side whose turn it is. Of equals it is the last.
CardValue bestOf(const CardValues& values, const CardPlay& play);
/// The card must be among them.
int tricksAfter(Card card, const CardValues& values);

/// "HK=11 H6=9", as madang-dds and the command line write them.
QString textOf(const CardValues& values);
/// Empty for any other text.
CardValues cardValuesIn(const QString& text);

/// A moment of the play with all four hands known, which DDS can solve. The play must not be over.
class CardProblem {
public:
    CardProblem(const Deal& deal, const CardPlay& play);

    /// As madang-dds is asked it.
    const QByteArray& line() const { return m_line; }
    /// The other way. Throws json::Damaged unless the deal is whole and the play legal.
    static std::pair<Deal, CardPlay> read(const QByteArray& line);

    bool operator==(const CardProblem&) const = default;

private:
    QByteArray m_line;
};

} // namespace madang::bridge
