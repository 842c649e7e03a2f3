#include "games/bridge/model/analysis/card_problem.h"

#include "games/bridge/model/cards/board.h"
#include <QJsonDocument>

namespace madang::bridge {

CardValue bestOf(const CardValues& values, const CardPlay& play) {
    const int sign = play.defends(play.turn()) ? -1 : 1;
    CardValue best = values.first();
    for (const CardValue& each : values)
        best = sign * each.tricks >= sign * best.tricks ? each : best;
    return best;
}

int tricksAfter(Card card, const CardValues& values) {
    return std::ranges::find(values, card, &CardValue::card)->tricks;
}

QString textOf(const CardValues& values) {
    QStringList words;
    for (const CardValue& each : values)
        words << each.card.name() + '=' + QString::number(each.tricks);
    return words.join(' ');
}

CardValues cardValuesIn(const QString& text) {
    CardValues values;
    for (const QString& word : text.trimmed().split(' ')) {
        const std::optional<Card> card = Card::named(word.section('=', 0, 0));
        if (!card)
            return {};
        values.append({*card, word.section('=', 1).toInt()});
    }
    return values;
}

CardProblem::CardProblem(const Deal& deal, const CardPlay& play)
    : m_line(QJsonDocument(QJsonArray{Contract{1, play.trumps(), play.declarer()}.toJson(), toJson(deal),
                                      namesOf(cardsOf(play.all()))})
                 .toJson(QJsonDocument::Compact)) {}

std::pair<Deal, CardPlay> CardProblem::read(const QByteArray& line) {
    const QJsonValue parts = QJsonDocument::fromJson(line).array();
    const Deal deal = dealFrom(parts[1]);
    CardPlay play(Contract::fromJson(parts[0]));
    const bool allLegal = play.addLegal(cardsFrom(parts[2]), deal);
    json::require(allLegal && !play.isOver());
    return {deal, play};
}

} // namespace madang::bridge
