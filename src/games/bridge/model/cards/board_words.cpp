#include "games/bridge/model/cards/board_words.h"

#include "games/bridge/model/dealing/conditions.h"

#include <QCoreApplication>
#include <QStringList>

namespace madang::bridge {
namespace {

constexpr qsizetype diagramColumn = 18;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(BoardWords)
};

QString nameOf(Declarers declarers) {
    if (declarers == Declarers::NorthSouth || declarers == Declarers::EastWest)
        return declarers == Declarers::NorthSouth ? Words::tr("NS") : Words::tr("EW");
    return initialOf(allSeats.at(indexOf(declarers)));
}

} // namespace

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
    QString text = QString::fromLatin1(letters.data(), std::ssize(letters));
    return notation == Notation::Symbols ? text.replace('T', "10") : text;
}

QString shapeText(Hand hand) {
    QStringList lengths;
    for (const int length : hand.shape())
        lengths << QString::number(length);
    return lengths.join('-');
}

QString initialOf(Seat seat) {
    return std::array{Words::tr("N", "north"), Words::tr("E", "east"), Words::tr("S", "south"), Words::tr("W", "west")}
        .at(indexOf(seat));
}

QString titleOf(const Board& board) {
    return Words::tr("Board %1").arg(board.number);
}

QString dealerText(const Board& board) {
    return Words::tr("Dealer %1").arg(nameOf(board.dealer));
}

QString nameOf(Vulnerability vulnerability) {
    return std::array{Words::tr("None vulnerable"), Words::tr("NS vulnerable"), Words::tr("EW vulnerable"),
                      Words::tr("Both vulnerable")}
        .at(indexOf(vulnerability));
}

QString parText(const Analysis& analysis, Notation notation) {
    if (analysis.contracts.isEmpty())
        return Words::tr("Par: passed out");
    QStringList contracts;
    for (const ParContract& contract : analysis.contracts) {
        const QString margin = contract.overtricks == 0
                                   ? QString()
                                   : QString::asprintf(contract.overtricks < 0 ? "x%+d" : "%+d", contract.overtricks);
        contracts << Words::tr("%1 by %2")
                         .arg(QString::number(contract.level) + signOf(contract.strain, notation) + margin,
                              nameOf(contract.declarers));
    }
    const QString side = nameOf(analysis.northSouthDeclare() ? Declarers::NorthSouth : Declarers::EastWest);
    return Words::tr("Par: %1 (%2 %3)")
        .arg(contracts.join(", "), side, QString::asprintf("%+d", analysis.declarersScore()));
}

QString diagramOf(const Board& board, Notation notation) {
    const auto line = [&](Seat seat, Suit suit) {
        return signOf(suit, notation) + ' ' + textOf(board.deal[seat].holding(suit), notation);
    };
    const QString indent(diagramColumn, ' ');
    QString text = QStringList{titleOf(board), dealerText(board), nameOf(board.vulnerability)}.join(", ") + '\n';
    for (const Suit suit : allSuits)
        text += indent + line(Seat::North, suit) + '\n';
    for (const Suit suit : allSuits)
        text += line(Seat::West, suit).leftJustified(2 * diagramColumn) + line(Seat::East, suit) + '\n';
    for (const Suit suit : allSuits)
        text += indent + line(Seat::South, suit) + '\n';
    return text;
}

} // namespace madang::bridge
