#include "games/bingo/model/lists/list_source.h"

#include <climits>

namespace madang::bingo {

QJsonObject ListSource::toJson() const {
    QJsonObject saved{{"text", text}};
    if (choices.separator)
        saved["separator"] = separatorNames[*choices.separator];
    if (choices.skippedRows)
        saved["skippedRows"] = *choices.skippedRows;
    if (choices.wordColumn)
        saved["wordColumn"] = *choices.wordColumn;
    if (choices.clueColumn)
        saved["clueColumn"] = *choices.clueColumn;
    return saved;
}

ListSource ListSource::fromJson(const QJsonValue& value) {
    if (value.isUndefined())
        return {};
    const QJsonObject saved = json::object(value);
    const auto numberAt = [&](const QString& key, int lowest) {
        return saved.contains(key) ? std::optional(json::integer(saved[key], lowest, INT_MAX - 1)) : std::nullopt;
    };
    ListSource source;
    source.text = json::text(saved["text"]);
    if (saved.contains("separator"))
        source.choices.separator = json::named(saved["separator"], separatorNames);
    source.choices.skippedRows = numberAt("skippedRows", 0);
    source.choices.wordColumn = numberAt("wordColumn", noColumn);
    source.choices.clueColumn = numberAt("clueColumn", noColumn);
    return source;
}

} // namespace madang::bingo
