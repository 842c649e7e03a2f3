#include "app/settings.h"
#include "core/system/system.h"

#include <QFileInfo>

namespace madang {
namespace {

constexpr qsizetype recentFilesKept = 8;
constexpr int writeDelayMs = 250;
constexpr EnumNames<ThemeChoice, 3> themeNames{"system", "light", "dark"};
constexpr EnumNames<Motion, 3> motionNames{"normal", "fast", "off"};
constexpr EnumNames<Volume, 3> volumeNames{"faint", "soft", "full"};

QJsonObject toJson(const Preferences& now) {
    QJsonObject folders;
    for (const auto& [tab, folder] : now.folders.asKeyValueRange())
        folders[tab] = folder;
    QJsonObject faces;
    for (const auto& [player, character] : now.faces.asKeyValueRange())
        faces[player] = characterNames[character];
    QJsonObject save{{"theme", themeNames[now.theme]},
                     {"animation", motionNames[now.motion]},
                     {"sound", now.sound},
                     {"volume", volumeNames[now.volume]},
                     {"faces", faces},
                     {"tab", now.tab},
                     {"person", static_cast<int>(now.person)},
                     {"guestsTab", now.guestsTab},
                     {"visitedTabs", json::arrayOf(now.visitedTabs)},
                     {"geometry", QString::fromLatin1(now.geometry.toBase64())},
                     {"recentFiles", json::arrayOf(now.recentFiles)},
                     {"folders", folders}};
    if (now.language)
        save["language"] = languageCodes[*now.language];
    return save;
}

/// A missing key takes its default.
Preferences preferencesFrom(const QJsonObject& save) {
    Preferences saved;
    if (save.contains("language"))
        saved.language = json::named(save["language"], languageCodes);
    if (save.contains("theme"))
        saved.theme = json::named(save["theme"], themeNames);
    if (save.contains("animation"))
        saved.motion = json::named(save["animation"], motionNames);
    if (save.contains("volume"))
        saved.volume = json::named(save["volume"], volumeNames);
    saved.sound = save["sound"].toBool(true);
    const QJsonObject faces = save["faces"].toObject();
    for (const QString& player : faces.keys())
        saved.faces[player] = json::named(faces[player], characterNames);
    saved.tab = save["tab"].toString();
    saved.person = static_cast<PersonId>(save["person"].toInt());
    saved.guestsTab = save["guestsTab"].toString();
    saved.geometry = QByteArray::fromBase64(save["geometry"].toString().toLatin1());
    saved.recentFiles = json::listOf(save["recentFiles"].toArray(), json::text);
    saved.visitedTabs = json::listOf(save["visitedTabs"].toArray(), json::text);
    const QJsonObject folders = save["folders"].toObject();
    for (const QString& tab : folders.keys())
        saved.folders[tab] = json::text(folders[tab]);
    return saved;
}

/// Puts into `stored` what this copy has changed from `before` to `now`, and leaves the rest as another copy set it.
void mergeInto(QJsonObject& stored, const QJsonObject& before, const QJsonObject& now) {
    for (const QString& key : now.keys()) {
        if (now[key] == before[key])
            continue;
        if (now[key].isObject()) {
            QJsonObject inner = stored.value(key).toObject();
            mergeInto(inner, before[key].toObject(), now[key].toObject());
            stored[key] = inner;
        } else if (now[key].isArray()) {
            QStringList both = now[key].toVariant().toStringList() + stored.value(key).toVariant().toStringList();
            both.removeDuplicates();
            stored[key] = json::arrayOf(key == "recentFiles" ? both.mid(0, recentFilesKept) : both);
        } else {
            stored[key] = now[key];
        }
    }
}

} // namespace

Settings::Settings(const QString& path, QObject* parent) : QObject(parent), m_file(path, preferencesFrom) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(writeDelayMs);
    connect(&m_delay, &QTimer::timeout, this, &Settings::store);
}

Settings::~Settings() {
    m_file.blockSignals(true);
    store();
}

void Settings::load() {
    m_file.load();
    m_preferences = m_stored = preferencesFrom(m_file.content());
}

void Settings::noteChange() {
    if (!m_delay.isActive())
        m_delay.start();
    emit changed();
}

void Settings::store() {
    if (m_preferences == m_stored)
        return;
    m_file.change([before = toJson(m_stored), now = toJson(m_preferences)](QJsonObject& stored) {
        mergeInto(stored, before, now);
    });
    m_stored = m_preferences;
}

void Settings::addRecentFile(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList files = m_preferences.recentFiles;
    files.removeIf([&](const QString& file) { return os::isSamePath(file, absolute); });
    files.prepend(absolute);
    set(&Preferences::recentFiles, files.mid(0, recentFilesKept));
}

void Settings::setFolder(const QString& tab, const QString& folder) {
    QMap<QString, QString> folders = m_preferences.folders;
    folders[tab] = folder;
    set(&Preferences::folders, folders);
}

} // namespace madang
