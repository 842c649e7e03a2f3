#include "games/bridge/model/cards/board.h"

#include <QStringList>

namespace madang::bridge {
namespace {

constexpr EnumNames<Seat, 4> seatNames{"N", "E", "S", "W"};

} // namespace

QJsonArray toJson(const Board& board) {
    QStringList hands;
    for (const Hand hand : board.deal)
        hands << dottedText(hand);
    QJsonArray saved{board.number,       seatNames[board.dealer], vulnerabilityNames[board.vulnerability],
                     hands.join(' '),    board.occasion.event,    board.occasion.site,
                     board.occasion.date};
    if (board.analysis)
        saved.append(toJson(*board.analysis));
    return saved;
}

Board boardFrom(const QJsonValue& value) {
    Board board{json::integer(value[0], 1, INT_MAX), json::named(value[1], seatNames),
                json::named(value[2], vulnerabilityNames)};
    const QStringList hands = json::text(value[3]).split(' ');
    Hand dealt;
    for (const Seat seat : allSeats) {
        board.deal[seat] = readCards(hands.value(indexOf(seat))).cards;
        json::require(board.deal[seat].size() == handSize);
        dealt |= board.deal[seat];
    }
    json::require(dealt == Hand::wholePack());
    board.occasion = {json::text(value[4]), json::text(value[5]), json::text(value[6])};
    if (!value[7].isUndefined())
        board.analysis = analysisFrom(value[7]);
    return board;
}

} // namespace madang::bridge
