#pragma once

#include "core/result.h"
#include "games/bridge/model/dealing/briefs/brief.h"

namespace madang::bridge {

/// A word that does not belong in a holder's conditions.
struct BadWord {
    enum class Kind { Unknown, NoRange, NoSuit, BadCards, BalancedPair, EmptyAlternative };

    Kind kind = Kind::Unknown;
    QString word;
};

/// Reads conditions as the command line and the saves have them, such as "spades=5+ or hcp=15+ balanced".
Result<Alternatives, BadWord> readAlternatives(const QString& text, Holder holder);
QString textOf(const Alternatives& alternatives, Holder holder);

/// Adds cards such as "KJxx.A.." to those that the pattern asks for. False if they are not well formed.
bool addCards(Pattern& pattern, const QString& dotted);
/// The reverse. Empty if it asks for none.
QString cardsText(const Pattern& pattern);
/// "7", "15-17", or "22+" if it reaches `most`.
QString textOf(Range range, int most);

QJsonObject toJson(const Brief& brief);
Brief briefFrom(const QJsonValue& value);

} // namespace madang::bridge
