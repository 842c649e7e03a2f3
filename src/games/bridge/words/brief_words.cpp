#include "games/bridge/words/brief_words.h"

#include "games/bridge/model/dealing/briefs/brief_text.h"
#include "games/bridge/words/board_words.h"

#include <QCoreApplication>
#include <QLocale>

namespace madang::bridge {
namespace {

struct BriefWords {
    Q_DECLARE_TR_FUNCTIONS(BriefWords)
};

QString amountOf(Range range, int most) {
    if (range.low == range.high)
        return BriefWords::tr("exactly %1").arg(range.low);
    if (range.high >= most)
        return BriefWords::tr("at least %1").arg(range.low);
    return range.low == 0 ? BriefWords::tr("at most %1").arg(range.high)
                          : BriefWords::tr("%1–%2").arg(range.low).arg(range.high);
}

QString namedCardsOf(const Pattern& pattern) {
    const QStringList holdings = cardsText(pattern).replace('T', "10").split('.');
    QStringList suits;
    for (const Suit suit : allSuits) {
        if (const QString holding = holdings.value(indexOf(suit)); !holding.isEmpty())
            suits << signOf(suit, Notation::Symbols) + holding;
    }
    return suits.join(' ');
}

QString patternInWords(const Pattern& pattern, Holder holder) {
    QStringList parts;
    if (const Range any = Pattern::anyFor(holder).plain.points; pattern.plain.points != any)
        parts << BriefWords::tr("%1 points").arg(amountOf(pattern.plain.points, any.high));
    if (pattern.plain.balanced)
        parts << BriefWords::tr("a balanced hand");
    for (const Suit suit : allSuits) {
        if (const Range length = pattern.plain.lengths[indexOf(suit)]; length != Range{0, handSize})
            parts << BriefWords::tr("%1 cards in %2").arg(amountOf(length, handSize), signOf(suit, Notation::Symbols));
        if (pattern.good.at(indexOf(suit)))
            parts << BriefWords::tr("a good suit in %1").arg(signOf(suit, Notation::Symbols));
    }
    for (const Range length : pattern.majors)
        parts << BriefWords::tr("%1 cards in a major").arg(amountOf(length, handSize));
    for (const Range length : pattern.minors)
        parts << BriefWords::tr("%1 cards in a minor").arg(amountOf(length, handSize));
    if (const QString cards = namedCardsOf(pattern); !cards.isEmpty())
        parts << cards;
    return parts.isEmpty() ? BriefWords::tr("any cards") : QLocale().createSeparatedList(parts);
}

} // namespace

QStringList sentencesOf(const Brief& brief) {
    QStringList sentences;
    for (const Holder holder : allHolders) {
        QString wanted;
        for (const Pattern& pattern : brief[holder]) {
            const QString words = patternInWords(pattern, holder);
            wanted = wanted.isEmpty() ? words : BriefWords::tr("%1, or else %2").arg(wanted, words);
        }
        if (!wanted.isEmpty())
            sentences << (isPair(holder) ? BriefWords::tr("%1 have %2 between them.") : BriefWords::tr("%1 has %2."))
                             .arg(nameOf(holder), wanted);
    }
    QStringList calls;
    for (const Call& call : brief.auction)
        calls << textOf(call, Notation::Symbols);
    if (!calls.isEmpty())
        sentences << BriefWords::tr("The computers begin %1.").arg(calls.join(" – "));
    if (brief.dealer)
        sentences << BriefWords::tr("%1 is the dealer.").arg(nameOf(*brief.dealer));
    return sentences;
}

} // namespace madang::bridge
