#include "games/bridge/model/formats/text_diagram.h"

#include "games/bridge/model/dealing/conditions.h"

#include <QCoreApplication>
#include <QStringList>

namespace madang::bridge {
namespace {

constexpr qsizetype diagramColumn = 18;

struct DiagramWords {
    Q_DECLARE_TR_FUNCTIONS(DiagramWords)
};

} // namespace

QString titleOf(const Board& board) {
    return DiagramWords::tr("Board %1").arg(board.number);
}

QString dealerText(const Board& board) {
    return DiagramWords::tr("Dealer %1").arg(nameOf(board.dealer));
}

QString nameOf(Vulnerability vulnerability) {
    return std::array{DiagramWords::tr("None vulnerable"), DiagramWords::tr("NS vulnerable"),
                      DiagramWords::tr("EW vulnerable"), DiagramWords::tr("Both vulnerable")}
        .at(indexOf(vulnerability));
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
