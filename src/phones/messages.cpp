#include "phones/messages.h"

#include "phones/limits.h"
#include <QCoreApplication>
#include <QLocale>

namespace madang::phones {

namespace {

struct PhoneWords {
    Q_DECLARE_TR_FUNCTIONS(PhoneWords)
};

constexpr EnumNames<PhoneDisplay::Key::Look, 5> lookNames{"plain", "warm", "hot", "marked", "lit"};

QString cssOf(Rgb colour) {
    return QString::asprintf("#%06x", colour);
}

QString describe(std::optional<Refusal> refusal) {
    if (!refusal)
        return {};
    return std::array{PhoneWords::tr("That is not the code. Look at the big screen."),
                      PhoneWords::tr("Too many wrong codes. Try again in a minute."),
                      PhoneWords::tr("The room is locked. Ask the host to let you in."),
                      PhoneWords::tr("The room is full."),
                      PhoneWords::tr("Enter a name."),
                      PhoneWords::tr("Another player has this name.")}
        .at(static_cast<int>(*refusal));
}

QJsonObject toJson(Character face) {
    return {{"id", characterNames[face]}, {"name", nameOf(face)}, {"colour", cssOf(rgbOf(face))}};
}

QJsonArray toJson(const QList<PhoneDisplay::Key>& keys) {
    return json::arrayOf(keys, [](const PhoneDisplay::Key& key) {
        QJsonObject written{{"text", key.text}, {"look", lookNames[key.look]}};
        if (key.tap)
            written["tap"] = static_cast<int>(*key.tap);
        if (!key.confirmation.isEmpty())
            written["confirmation"] = key.confirmation;
        return written;
    });
}

/// With what the page needs to know when the host cannot be reached.
QJsonObject pageOf(const QString& type, const QString& title, QJsonObject rest) {
    rest["type"] = type;
    rest["title"] = title;
    rest["language"] = QLocale().bcp47Name();
    rest["reconnecting"] = PhoneWords::tr("Reconnecting…");
    return rest;
}

} // namespace

QJsonObject askForCode(std::optional<Refusal> refusal) {
    return pageOf(
        "code", PhoneWords::tr("Join the game"),
        {{"label", PhoneWords::tr("Room code")}, {"button", PhoneWords::tr("Next")}, {"problem", describe(refusal)}});
}

QJsonObject askForName(const QString& secret, Character suggested, std::optional<Refusal> refusal) {
    QJsonArray faces;
    for (int face = 0; face < characterCount; ++face)
        faces.append(toJson(static_cast<Character>(face)));
    return pageOf("name", PhoneWords::tr("Join the game"),
                  {{"label", PhoneWords::tr("Your name")},
                   {"longest", longestName},
                   {"facesLabel", PhoneWords::tr("Your face")},
                   {"faces", faces},
                   {"suggested", characterNames[suggested]},
                   {"button", PhoneWords::tr("Join")},
                   {"problem", describe(refusal)},
                   {"secret", secret}});
}

QJsonObject messageOf(const PhoneDisplay& display) {
    QJsonObject parts{{"name", display.name},
                      {"face", toJson(display.face)},
                      {"standing", display.standing},
                      {"note", display.note},
                      {"columns", display.columns},
                      {"cells", toJson(display.cells)},
                      {"buttons", toJson(display.buttons)},
                      {"lines", json::arrayOf(display.lines)},
                      {"ground", cssOf(display.ground)},
                      {"question", QString::number(static_cast<std::uint64_t>(display.question))}};
    if (display.dice)
        parts["roll"] = QJsonObject{{"faces", json::arrayOf(display.dice->faces)}, {"cover", display.dice->cover}};
    return pageOf("screen", display.title, parts);
}

QJsonObject tooLate() {
    return {{"type", "refused"}, {"text", PhoneWords::tr("That came too late.")}};
}

QJsonObject messageOf(Farewell farewell) {
    const std::array titles{PhoneWords::tr("Thanks for playing!"),
                            PhoneWords::tr("The host has taken you out of the room."),
                            PhoneWords::tr("You are playing in another window now.")};
    return pageOf("farewell", titles.at(static_cast<int>(farewell)), {});
}

} // namespace madang::phones
