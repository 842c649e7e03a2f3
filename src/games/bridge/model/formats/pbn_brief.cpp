#include "games/bridge/model/formats/pbn_brief.h"

#include "core/json.h"
#include "games/bridge/model/dealing/briefs/brief_text.h"

namespace madang::bridge {

namespace {

/// Each tag's name, and the key for it in a saved brief.
QMap<QString, QString> keysOfTags() {
    return {{"DealtToN", "N"},   {"DealtToE", "E"},   {"DealtToS", "S"},           {"DealtToW", "W"},
            {"DealtToNS", "NS"}, {"DealtToEW", "EW"}, {"DealtToDealer", "dealer"}, {"DealtToAuction", "auction"}};
}

/// Far more than the form can make. Dealing to thousands of alternatives would never end.
constexpr int longestCondition = 2000;

} // namespace

bool isBriefTag(QStringView name) {
    return name.startsWith(u"DealtTo") && keysOfTags().contains(name.toString());
}

QString pbnTagsOf(const Brief& brief) {
    QString lines;
    const QJsonObject saved = brief.allowsAnyDeal() ? QJsonObject() : toJson(brief);
    for (const auto& [name, key] : keysOfTags().asKeyValueRange()) {
        if (saved.contains(key))
            lines += QString("[%1 \"%2\"]\r\n").arg(name, saved[key].toString());
    }
    return lines;
}

std::optional<Brief> briefIn(const BriefTags& tags) {
    QJsonObject saved;
    for (const auto& [name, value] : tags.asKeyValueRange())
        saved[keysOfTags().value(name)] = value;
    try {
        json::require(std::ranges::all_of(tags, [](const QString& value) { return value.size() <= longestCondition; }));
        return briefFrom(saved);
    } catch (const json::Damaged&) {
        return std::nullopt;
    }
}

} // namespace madang::bridge
