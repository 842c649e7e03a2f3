#include "app/settings.h"

#include <QFileInfo>

namespace madang {
namespace {

constexpr qsizetype recentFilesKept = 8;
constexpr EnumNames<ThemeChoice, 3> themeNames{"system", "light", "dark"};
constexpr EnumNames<Motion, 3> motionNames{"normal", "fast", "off"};

} // namespace

void Settings::addRecentFile(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList files = m_preferences.recentFiles;
    files.removeAll(absolute);
    files.prepend(absolute);
    set(&Preferences::recentFiles, files.mid(0, recentFilesKept));
}

Storable::Snapshot Settings::snapshot() const {
    return [now = m_preferences] {
        QJsonObject save{{"theme", themeNames[now.theme]},
                         {"animation", motionNames[now.motion]},
                         {"tab", now.tab},
                         {"visitedTabs", json::arrayOf(now.visitedTabs)},
                         {"geometry", QString::fromLatin1(now.geometry.toBase64())},
                         {"recentFiles", json::arrayOf(now.recentFiles)}};
        if (now.language)
            save["language"] = languageCodes[*now.language];
        return save;
    };
}

Storable::Restoration Settings::prepareRestore(const QJsonObject& save) {
    Preferences saved;
    if (save.contains("language"))
        saved.language = json::named(save["language"], languageCodes);
    saved.theme = json::named(save["theme"], themeNames);
    saved.motion = json::named(save["animation"], motionNames);
    saved.tab = json::text(save["tab"]);
    saved.geometry = QByteArray::fromBase64(json::text(save["geometry"]).toLatin1());
    saved.recentFiles = json::listOf(json::array(save["recentFiles"]), json::text);
    saved.visitedTabs = json::listOf(json::array(save["visitedTabs"]), json::text);
    return [this, saved] { m_preferences = saved; };
}

} // namespace madang
