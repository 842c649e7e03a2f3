#include "phones/invitation.h"

#include "core/storage/files.h"
#include <QJsonDocument>
#include <QRandomGenerator>

namespace madang::phones {

namespace {

constexpr int codeLength = 5;
/// No vowels, so that a code spells no word.
constexpr std::string_view codeLetters = "BCDFGHJKLMNPQRSTVWXZ";
constexpr int version = 1;

} // namespace

QString freshSecret() {
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QString::fromLatin1(QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex());
}

Invitation Invitation::fresh() {
    Invitation made;
    made.key = freshSecret();
    while (made.code.size() < codeLength)
        made.code += QChar(codeLetters[QRandomGenerator::system()->bounded(static_cast<int>(codeLetters.size()))]);
    return made;
}

std::optional<Invitation> Invitation::load(const QString& path) {
    const Result<QByteArray, FileError> bytes = readFile(path, mebibyte);
    const QJsonValue save = QJsonDocument::fromJson(bytes ? *bytes : QByteArray()).object();
    const std::optional<Endpoint> endpoint = Endpoint::fromText(save["at"].toString());
    if (!endpoint || save["version"] != version)
        return std::nullopt;
    try {
        Invitation read;
        read.endpoint = *endpoint;
        read.code = json::text(save["code"]);
        read.isLocked = json::boolean(save["locked"]);
        read.key = save["key"].toString(freshSecret());
        json::require(read.code.size() == codeLength && read.key.size() == freshSecret().size());
        if (save["host"].isObject())
            read.hostPart = HostPart{json::boolean(save["host"]["plays"]), json::text(save["host"]["name"])};
        for (const QJsonValue each : json::array(save["guests"], 0, Room::mostGuests)) {
            Pass pass;
            pass.secret = json::text(each["secret"]);
            pass.guest.id = static_cast<GuestId>(json::integer(each["id"], 0, INT_MAX));
            pass.guest.name = json::text(each["name"]);
            pass.guest.face = json::named(each["face"], characterNames);
            pass.guest.isAway = true;
            json::require(pass.secret.size() == freshSecret().size());
            read.passes.append(pass);
        }
        return read;
    } catch (const json::Damaged&) {
        return std::nullopt;
    }
}

QByteArray Invitation::toBytes() const {
    const QJsonArray guests = json::arrayOf(passes, [](const Pass& pass) {
        return QJsonObject{{"secret", pass.secret},
                           {"id", static_cast<int>(pass.guest.id)},
                           {"name", pass.guest.name},
                           {"face", characterNames[pass.guest.face]}};
    });
    const QString at =
        endpoint.authority() + (endpoint.authority().endsWith(':' + QString::number(endpoint.port)) ? "" : ":80");
    QJsonObject save{{"version", version}, {"at", at},           {"code", code},
                     {"key", key},         {"locked", isLocked}, {"guests", guests}};
    if (hostPart)
        save["host"] = QJsonObject{{"plays", hostPart->plays}, {"name", hostPart->name}};
    return QJsonDocument(save).toJson();
}

} // namespace madang::phones
