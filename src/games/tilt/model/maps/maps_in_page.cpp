#include "games/tilt/model/maps/maps_in_page.h"

#include "core/json.h"

#include <QJsonDocument>

namespace madang::tilt {

namespace {

constexpr QStringView mapsOpening = uR"(<script type="application/json" id="madang-maps">)";

} // namespace

QString mapsElementOf(const QList<Level>& levels, const QList<int>& lengths) {
    QJsonArray maps;
    for (qsizetype index = 0; index < levels.size(); ++index)
        maps.append(QJsonObject{
            {"map", levels[index].map.shareCode()}, {"title", levels[index].title}, {"shortest", lengths[index]}});
    // With no "<" in it, a title cannot end the element.
    const QString text = QString::fromUtf8(QJsonDocument(maps).toJson(QJsonDocument::Compact)).replace('<', "\\u003c");
    return mapsOpening.toString() + text + "</script>";
}

std::optional<MapsRead> mapsInPage(QStringView text) {
    const qsizetype start =
        text.trimmed().startsWith(u"<!doctype html", Qt::CaseInsensitive) ? text.indexOf(mapsOpening) : -1;
    if (start < 0)
        return std::nullopt;
    const QStringView rest = text.sliced(start + mapsOpening.size());
    const QJsonArray maps = QJsonDocument::fromJson(rest.left(rest.indexOf('<')).toUtf8()).array();
    if (maps.size() > mostMapsInFile)
        return MapError{MapError::Kind::TooManyMaps};
    QList<Level> levels;
    for (const auto& saved : maps) {
        const std::optional<Map> map = Map::fromShareCode(saved[u"map"].toString());
        if (!map)
            return MapError{MapError::Kind::DamagedPage};
        levels.append({*map, tidyTitle(saved[u"title"].toString())});
    }
    return levels.isEmpty() ? MapsRead(MapError{MapError::Kind::DamagedPage}) : MapsRead(levels);
}

} // namespace madang::tilt
