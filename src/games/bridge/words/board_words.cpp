#include "games/bridge/words/board_words.h"

#include "games/bridge/model/dealing/conditions.h"

#include <QCoreApplication>
#include <QStringList>

namespace madang::bridge {
namespace {

struct BoardWords {
    Q_DECLARE_TR_FUNCTIONS(BoardWords)
};

QString initialsOf(Holder declarers) {
    if (declarers == Holder::NorthSouth || declarers == Holder::EastWest)
        return declarers == Holder::NorthSouth ? BoardWords::tr("NS") : BoardWords::tr("EW");
    return initialOf(allSeats.at(indexOf(declarers)));
}

} // namespace

QString spokenName(Card card) {
    return nameOf(card.suit) + ' ' + nameOfRank(card.rank, Notation::Symbols);
}

QString spokenName(Hand hand) {
    QStringList suits;
    for (const Suit suit : allSuits)
        suits << nameOf(suit) + ' ' + spacedText(hand.holding(suit), Notation::Symbols);
    return suits.join(", ");
}

QString textOf(const Contract& contract, Notation notation) {
    return BoardWords::tr("%1 by %2")
        .arg(QString::number(contract.level) + signOf(contract.strain, notation) +
                 doublingNames[contract.doubling].toLower(),
             initialOf(contract.declarer));
}

QString textOf(const Call& call, Notation notation) {
    const QStringList texts{BoardWords::tr("Pass"), "X", "XX",
                            QString::number(call.level) + signOf(call.strain, notation)};
    return texts[indexOf(call.kind)] + (call.alerted ? "!" : "");
}

QStringList linesOf(const BoardRecord& record, Notation notation) {
    if (!record.contract)
        return record.passedOut ? QStringList{BoardWords::tr("Everyone passed.")} : QStringList();
    const QString contract = textOf(*record.contract, notation);
    QStringList lines{record.tricks
                          ? BoardWords::tr("Played in %1, for %n trick(s).", nullptr, *record.tricks).arg(contract)
                          : BoardWords::tr("Contract: %1.").arg(contract)};
    if (!record.play.isEmpty())
        lines << BoardWords::tr("Lead: %1.").arg(textOf(record.play.first(), notation));
    return lines;
}

QStringList explanationsOf(const BoardRecord& record, Notation notation) {
    QStringList lines;
    for (const Call& call : record.auction) {
        if (!call.explanation.isEmpty())
            lines << QString("%1) %2: %3")
                         .arg(QString::number(lines.size() + 1), textOf(call.bare(), notation), call.explanation);
    }
    return lines;
}

QString initialOf(Seat seat) {
    return std::array{BoardWords::tr("N", "north"), BoardWords::tr("E", "east"), BoardWords::tr("S", "south"),
                      BoardWords::tr("W", "west")}
        .at(indexOf(seat));
}

QString parText(const Analysis& analysis, Notation notation) {
    if (analysis.contracts.isEmpty())
        return BoardWords::tr("Par: passed out");
    QStringList contracts;
    for (const ParContract& contract : analysis.contracts) {
        const QString margin = contract.overtricks == 0
                                   ? QString()
                                   : QString::asprintf(contract.overtricks < 0 ? "x%+d" : "%+d", contract.overtricks);
        contracts << BoardWords::tr("%1 by %2")
                         .arg(QString::number(contract.level) + signOf(contract.strain, notation) + margin,
                              initialsOf(contract.declarers));
    }
    const QString side = initialsOf(analysis.northSouthDeclare() ? Holder::NorthSouth : Holder::EastWest);
    return BoardWords::tr("Par: %1 (%2 %3)")
        .arg(contracts.join(", "), side, QString::asprintf("%+d", analysis.declarersScore()));
}

} // namespace madang::bridge
