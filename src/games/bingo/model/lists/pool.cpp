#include "games/bingo/model/lists/pool.h"

#include "games/bingo/model/lists/word_list.h"

namespace madang::bingo {
namespace {

QString comparable(const QString& text) {
    return text.normalized(QString::NormalizationForm_KD).toCaseFolded().trimmed();
}

} // namespace

std::optional<int> Pool::find(const QString& typed, const QList<int>& among) const {
    const QString wanted = comparable(typed);
    std::optional<int> begun;
    for (const int number : among) {
        const QString text = comparable(textOf(number));
        if (text == wanted)
            return number;
        if (!begun && hasWords() && !wanted.isEmpty() && text.startsWith(wanted))
            begun = number;
    }
    return begun;
}

QJsonValue Pool::toJson() const {
    if (!hasWords())
        return top;
    return json::arrayOf(words, [](const Entry& entry) { return QJsonArray{entry.word, entry.clue}; });
}

Pool Pool::fromJson(const QJsonValue& value) {
    if (!value.isArray())
        return {value.isUndefined() ? mostCells : json::integer(value, 1, highestTop)};
    return {mostCells, json::listOf(json::array(value, 1, mostEntries), [](const QJsonValue& saved) {
                Entry entry{json::text(saved[0]), json::text(saved[1])};
                json::require(entry.word.toUcs4().size() <= longestWord && entry.clue.toUcs4().size() <= longestClue);
                return entry;
            })};
}

QJsonValue toJson(const Card& card) {
    return json::arrayOf(card.numbers());
}

Card cardFrom(const QJsonValue& value, const Pool& pool) {
    const auto numberFrom = [](const QJsonValue& number) { return json::integer(number, 0, mostEntries); };
    const std::optional<Card> card = Card::of(json::listOf(json::array(value, 0, mostCells), numberFrom), pool.size());
    json::require(card.has_value());
    return *card;
}

} // namespace madang::bingo
