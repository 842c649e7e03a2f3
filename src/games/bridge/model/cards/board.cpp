#include "games/bridge/model/cards/board.h"

#include <QStringList>

namespace madang::bridge {

QJsonValue toJson(const Deal& deal) {
    QStringList hands;
    for (const Hand hand : deal)
        hands << dottedText(hand);
    return hands.join(' ');
}

Deal dealFrom(const QJsonValue& value) {
    const QStringList hands = json::text(value).split(' ');
    Deal deal{};
    Hand dealt;
    for (const Seat seat : allSeats) {
        deal[seat] = readCards(hands.value(indexOf(seat))).cards;
        json::require(deal[seat].size() == handSize);
        dealt |= deal[seat];
    }
    json::require(dealt == Hand::wholePack());
    return deal;
}

QJsonArray toJson(const Board& board) {

    QJsonArray saved{board.number,       seatNames[board.dealer], vulnerabilityNames[board.vulnerability],
                     toJson(board.deal), board.occasion.event,    board.occasion.site,
                     board.occasion.date};
    saved.append(board.analysis ? QJsonValue(toJson(*board.analysis)) : QJsonValue());
    saved.append(board.origin);
    saved.append(board.turns);
    saved.append(board.altered);
    if (board.record != BoardRecord())
        saved.append(toJson(board.record));
    return saved;
}

Board boardFrom(const QJsonValue& value) {
    Board board{json::integer(value[0], 1, INT_MAX), json::named(value[1], seatNames),
                json::named(value[2], vulnerabilityNames)};
    board.deal = dealFrom(value[3]);
    board.occasion = {json::text(value[4]), json::text(value[5]), json::text(value[6])};
    if (value[7].isObject())
        board.analysis = analysisFrom(value[7]);
    board.origin = value[8].toInt();
    board.turns = value[9].isUndefined() ? 0 : json::integer(value[9], 0, 3);
    board.altered = value[10].toBool();
    if (value[11].isObject())
        board.record = recordFrom(value[11], board.deal);
    return board;
}

} // namespace madang::bridge
