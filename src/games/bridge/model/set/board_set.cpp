#include "games/bridge/model/set/board_set.h"

#include "games/bridge/model/dealing/briefs/brief_text.h"
#include "games/bridge/model/formats/board_file.h"

#include <QHash>

namespace madang::bridge {
namespace {

constexpr qsizetype otherBoardsKept = 100'000;

/// Where the event, the site and the date stand in a board's list.
constexpr std::array textPlaces{4, 5, 6};

/// Numbers the texts of a save.
class TextPool {
public:
    const QJsonArray& texts() const { return m_texts; }

    int numberOf(const QString& text) {
        // By address first, so that a very long text is not read through again for each board that shares it.
        if (const auto known = m_byAddress.constFind(text.constData()); known != m_byAddress.cend())
            return known->first;
        if (!m_byContent.contains(text)) {
            m_byContent[text] = static_cast<int>(m_texts.size());
            m_texts.append(text);
        }
        m_byAddress[text.constData()] = {m_byContent[text], text};
        return m_byContent[text];
    }

private:
    QJsonArray m_texts;
    QHash<QString, int> m_byContent;
    QHash<const QChar*, std::pair<int, QString>> m_byAddress; ///< the copy keeps the address from being reused
};

constexpr EnumNames<Origin::Kind, 4> originNames{"unknown", "dealt", "file", "pasted"};

QJsonObject originToJson(const Origin& origin) {
    QJsonObject saved{{"kind", originNames[origin.kind]}, {"file", origin.fileName}, {"brief", toJson(origin.brief)}};
    if (origin.seed)
        saved["seed"] = QString::number(*origin.seed);
    return saved;
}

Origin originFrom(const QJsonValue& value) {
    Origin origin;
    origin.kind = json::named(value["kind"], originNames);
    origin.fileName = json::text(value["file"]);
    origin.brief = briefFrom(value["brief"]);
    if (!value["seed"].isUndefined())
        origin.seed = json::text(value["seed"]).toULongLong();
    return origin;
}

QJsonObject toJson(const BoardSet& set, TextPool& pool) {
    const auto numbered = [&](Board board) {
        const std::array numbers{pool.numberOf(board.occasion.event), pool.numberOf(board.occasion.site),
                                 pool.numberOf(board.occasion.date)};
        board.occasion = {};
        QJsonArray saved = toJson(board);
        for (std::size_t text = 0; text < numbers.size(); ++text)
            saved[textPlaces[text]] = numbers[text];
        return saved;
    };
    return {{"boards", json::arrayOf(set.boards, numbered)},       {"current", set.index}, {"file", set.link.toJson()},
            {"origins", json::arrayOf(set.origins, originToJson)}, {"isEdit", set.isEdit}, {"edited", set.edited}};
}

BoardSet setFrom(const QJsonValue& value, const QStringList& texts) {
    const auto withTexts = [&](const QJsonValue& saved) {
        const auto textAt = [&](int place) {
            return texts[json::integer(saved[place], 0, static_cast<int>(texts.size()) - 1)];
        };
        QJsonArray plain = json::array(saved, textPlaces.back() + 1);
        for (const int place : textPlaces)
            plain[place] = "";
        Board board = boardFrom(plain);
        board.occasion = {textAt(textPlaces[0]), textAt(textPlaces[1]), textAt(textPlaces[2])};
        return board;
    };
    BoardSet set;
    set.boards = json::listOf(json::array(value["boards"], 0, mostBoardsInFile), withTexts);
    set.origins = json::listOf(json::array(value["origins"], 1), originFrom);
    for (const Board& board : std::as_const(set.boards))
        json::require(board.origin >= 0 && board.origin < set.origins.size());
    set.isEdit = json::boolean(value["isEdit"]);
    set.edited = json::boolean(value["edited"]);
    set.index = json::integer(value["current"], 0, std::max(0, static_cast<int>(set.boards.size()) - 1));
    set.link = FileLink::fromJson(value["file"]);
    return set;
}

} // namespace

Origin BoardSet::originOf(const Board& board) const {
    Origin origin = origins[board.origin];
    origin.brief = origin.brief.turnedBy(board.turns);
    if (origin.brief.dealer)
        origin.brief.dealer = board.dealer;
    return origin;
}

bool BoardSet::hasConditions() const {
    return std::ranges::any_of(boards,
                               [this](const Board& board) { return !origins[board.origin].brief.allowsAnyDeal(); });
}

int BoardSet::placeOf(const Origin& origin) {
    if (!origins.contains(origin))
        origins.append(origin);
    return static_cast<int>(origins.indexOf(origin));
}

int BoardSet::nextNumber() const {
    int highest = 0;
    for (const Board& board : boards)
        highest = std::max(highest, std::min(board.number, highestNumber));
    return highest + 1;
}

QJsonObject toJson(const History<BoardSet>& sets) {
    const QList<BoardSet>& all = sets.states();
    qsizetype room = otherBoardsKept;
    const auto fits = [&](qsizetype at) { return at >= 0 && at < all.size() && all[at].boards.size() <= room; };
    qsizetype first = sets.index();
    qsizetype last = sets.index();
    for (; fits(first - 1); --first)
        room -= all[first - 1].boards.size();
    for (; fits(last + 1); ++last)
        room -= all[last + 1].boards.size();

    TextPool pool;
    const QJsonArray saved =
        json::arrayOf(all.sliced(first, last - first + 1), [&](const BoardSet& set) { return toJson(set, pool); });
    return {{"sets", saved}, {"currentSet", sets.index() - first}, {"texts", pool.texts()}};
}

History<BoardSet> setsFrom(const QJsonObject& save) {
    const QStringList texts = json::listOf(json::array(save["texts"]), json::text);
    const QList<BoardSet> sets =
        json::listOf(json::array(save["sets"], 1), [&](const QJsonValue& set) { return setFrom(set, texts); });
    return {sets, json::integer(save["currentSet"], 0, static_cast<int>(sets.size()) - 1)};
}

void migrateToSets(QJsonObject& save) {
    BoardSet set;
    set.boards = json::listOf(json::array(save.take("boards"), 0, mostBoardsInFile), boardFrom);
    set.index = json::integer(save.take("current"), 0, INT_MAX);
    const QJsonObject sets = toJson(History(set));
    for (const QString& key : sets.keys())
        save[key] = sets[key];
}

} // namespace madang::bridge
