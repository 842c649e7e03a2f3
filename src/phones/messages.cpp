#include "phones/messages.h"

#include <QCoreApplication>

namespace madang::phones {

namespace {

struct PhoneWords {
    Q_DECLARE_TR_FUNCTIONS(PhoneWords)
};

constexpr EnumNames<PhoneDisplay::Key::Look, 8> lookNames{"plain", "warm",  "hot", "marked",
                                                          "lit",   "wrong", "red", "dim"};
constexpr EnumNames<Farewell, 4> farewellNames{"stopped", "removed", "left", "elsewhere"};

QString describe(Refusal refusal) {
    return std::array{
        PhoneWords::tr("That is not the code. Look at the big screen."),
        PhoneWords::tr("Too many wrong codes. Scan the picture on the big screen, or try again in a minute."),
        PhoneWords::tr("The room is locked."),
        PhoneWords::tr("The room is full."),
        PhoneWords::tr("Enter a name."),
        PhoneWords::tr("Another player has this name."),
        PhoneWords::tr("Someone has just taken this face. Pick another."),
        PhoneWords::tr("That seat cannot be yours."),
        PhoneWords::tr("That came too late.")}
        .at(static_cast<int>(refusal));
}

/// Whether it needs dark text.
bool isLight(Rgb colour) {
    return (colour >> 16 & 0xFF) * 3 + (colour >> 8 & 0xFF) * 6 + (colour & 0xFF) > 1500;
}

QJsonArray toJson(const QList<Character>& faces) {
    return json::arrayOf(faces, [](Character face) { return QJsonValue(characterNames[face]); });
}

QJsonArray toJson(const QList<PhoneDisplay::Key>& keys) {
    return json::arrayOf(keys, [](const PhoneDisplay::Key& key) {
        QJsonObject written{{"text", key.text}};
        if (key.look != PhoneDisplay::Key::Look::Plain)
            written["look"] = lookNames[key.look];
        if (key.tap)
            written["tap"] = static_cast<int>(*key.tap);
        if (!key.confirmation.isEmpty())
            written["confirmation"] = key.confirmation;
        return written;
    });
}

QJsonArray toJson(const QList<PhoneDisplay::Tray>& trays) {
    return json::arrayOf(trays, [](const PhoneDisplay::Tray& tray) {
        return QJsonObject{{"label", tray.label},
                           {"figure", tray.figure},
                           {"pips", json::arrayOf(tray.dice)},
                           {"isCovered", tray.isCovered}};
    });
}

QJsonObject toJson(const PhoneDisplay::Remark& remark, QJsonObject rest = {}) {
    rest["face"] = characterNames[remark.face];
    rest["text"] = remark.text;
    return rest;
}

QJsonObject profileOf(const Guest& guest) {
    return {{"id", static_cast<int>(guest.id)}, {"name", guest.name}, {"face", characterNames[guest.face]}};
}

} // namespace

QString cssOf(Rgb colour) {
    return QString::asprintf("#%06x", colour);
}

QJsonObject askForCode(std::optional<Refusal> refusal) {
    return {{"type", "code"}, {"problem", refusal ? describe(*refusal) : QString()}};
}

QJsonObject messageOf(const Welcome& welcome) {
    QJsonObject message{{"type", "name"},
                        {"secret", welcome.secret},
                        {"suggested", characterNames[welcome.suggested]},
                        {"taken", toJson(welcome.taken)},
                        {"away", json::arrayOf(welcome.away, profileOf)}};
    if (welcome.shut)
        message["shut"] = welcome.shut == Refusal::Locked ? "locked" : "full";
    if (welcome.claimed)
        message["claimed"] = *welcome.claimed;
    return message;
}

QJsonObject messageOf(const PhoneDisplay& display, const Guest& guest, const QList<Character>& taken) {
    const auto pawnOf = [](const PhoneDisplay::Pawn& pawn) {
        return toJson(pawn.who, {{"along", pawn.along}, {"isOwn", pawn.isOwn}});
    };
    const auto scoreOf = [](const PhoneDisplay::Score& score) {
        return toJson(score.who, {{"figure", QString::number(score.figure)}});
    };
    const auto rackOf = [](const PhoneDisplay::Rack& rack) {
        return QJsonObject{{"label", rack.label}, {"cards", toJson(rack.cards)}, {"isLarge", rack.isLarge}};
    };
    QJsonObject message{
        {"type", "screen"},
        {"name", display.name},
        {"face", characterNames[display.face]},
        {"subtitle", display.subtitle},
        {"title", display.title},
        {"note", display.note},
        {"track", json::arrayOf(display.track, pawnOf)},
        {"trays", toJson(display.trays)},
        {"stamp", display.stamp},
        {"racks", json::arrayOf(display.racks, rackOf)},
        {"columns", display.columns},
        {"hasCards", display.hasCards},
        {"isCard", display.isCard},
        {"cells", toJson(display.cells)},
        {"chipsLabel", display.chipsLabel},
        {"chips", toJson(display.chips)},
        {"scores", json::arrayOf(display.scores, scoreOf)},
        {"newsLabel", display.newsLabel},
        {"news", json::arrayOf(display.news, [](const PhoneDisplay::Remark& each) { return toJson(each); })},
        {"footnote", display.footnote},
        {"buttons", toJson(display.buttons)},
        {"help", json::arrayOf(display.help)},
        {"ground", cssOf(display.ground)},
        {"isLight", isLight(display.ground)},
        {"question", QString::number(static_cast<std::uint64_t>(display.question))},
        {"profile", profileOf(guest)},
        {"taken", toJson(taken)}};
    if (const std::optional<PhoneDisplay::Prelude>& prelude = display.prelude)
        message["prelude"] = QJsonObject{{"title", prelude->title},
                                         {"note", prelude->note},
                                         {"trays", toJson(prelude->trays)},
                                         {"stamp", prelude->stamp},
                                         {"button", prelude->button}};
    return message;
}

QJsonObject messageOf(Farewell farewell) {
    return {{"type", "farewell"}, {"why", farewellNames[farewell]}};
}

QJsonObject answerWith(std::optional<Refusal> refusal) {
    return refusal ? QJsonObject{{"type", "refused"}, {"text", describe(*refusal)}} : QJsonObject{{"type", "taken"}};
}

} // namespace madang::phones
