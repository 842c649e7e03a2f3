#include "core/turns/players.h"

#include <QCoreApplication>

namespace madang {
namespace {

struct PlayerWords {
    Q_DECLARE_TR_FUNCTIONS(Players)
};

QString comparable(QString name) {
    constexpr QStringView blanks = u"\u115F\u1160\u2800\u3164\uFFA0"; // letters and a symbol that print nothing
    name.removeIf([=](QChar c) { return c.category() == QChar::Other_Format || blanks.contains(c); });
    return name.normalized(QString::NormalizationForm_KC).simplified().toCaseFolded();
}

} // namespace

QString nameOf(PlayedBy level) {
    return std::array{PlayerWords::tr("Person"), PlayerWords::tr("Easy"), PlayerWords::tr("Normal"),
                      PlayerWords::tr("Hard"), PlayerWords::tr("Expert")}
        .at(static_cast<int>(level));
}

Players numbered(Players players) {
    int people = 0;
    int computers = 0;
    for (Player& player : players)
        player.number = player.isPerson() ? ++people : ++computers;
    return players;
}

int peopleAmong(const Players& players) {
    return static_cast<int>(std::ranges::count_if(players, &Player::isPerson));
}

std::optional<int> computerAmong(const Players& players, const QList<int>& seats) {
    const auto found = std::ranges::find_if(seats, [&](int seat) { return !players[seat].isPerson(); });
    return found == seats.end() ? std::nullopt : std::optional(*found);
}

bool isYou(const Players& players, int seat) {
    return players[seat].isPerson() && players[seat].name.isEmpty() && !sharesScreen(players);
}

bool sharesScreen(const Players& players) {
    return peopleAmong(players) > 1 || std::ranges::any_of(players, &Player::isGuest);
}

std::optional<NameProblem> problemWith(const QStringList& names, int index) {
    const QString name = comparable(names[index]);
    if (std::ranges::all_of(name, [](QChar c) { return c.isMark() || c.isSpace(); }))
        return NameProblem::Empty;
    return std::ranges::count(names, name, comparable) > 1 ? std::optional(NameProblem::Repeated) : std::nullopt;
}

QJsonArray toJson(const Players& players) {
    return json::arrayOf(players, [](const Player& player) {
        QJsonObject saved{
            {"control", playedByNames[player.playedBy]}, {"name", player.name}, {"number", player.number}};
        if (player.guest)
            saved["guest"] = static_cast<int>(*player.guest);
        if (player.face)
            saved["face"] = characterNames[*player.face];
        return saved;
    });
}

Players playersFrom(const QJsonValue& value, int most) {
    return json::listOf(json::array(value, fewestSeats, most), [most](const QJsonValue& player) {
        Player read{json::named(player["control"], playedByNames), json::text(player["name"]),
                    json::integer(player["number"], 1, most)};
        if (!player["guest"].isUndefined()) {
            read.guest = static_cast<GuestId>(json::integer(player["guest"], 0, INT_MAX));
            read.playedBy = PlayedBy::Person; // older saves name a stand-in's level here
        }
        if (!player["face"].isUndefined())
            read.face = json::named(player["face"], characterNames);
        return read;
    });
}

bool personWon(const Players& players, const QList<int>& scores) {
    for (int seat = 0; seat < players.size(); ++seat) {
        if (players[seat].isPerson() && scores[seat] == std::ranges::max(scores))
            return true;
    }
    return false;
}

std::optional<GameResult> resultOf(const Players& players, const QList<int>& scores, int winnersTogether) {
    using enum GameResult::Ending;
    if (peopleAmong(players) == 0)
        return std::nullopt;
    const PlayedBy strongest = std::ranges::max(players, {}, &Player::playedBy).playedBy;
    const QList<int> places = placesOf(scores);
    const auto endingOf = [&](bool isFirst) {
        if (strongest == PlayedBy::Person)
            return AmongPeople;
        return !isFirst ? Lost : places.count(1) > winnersTogether ? Drawn : Won;
    };
    GameResult result{endingOf(personWon(players, scores)),
                      strongest == PlayedBy::Person ? QString() : playedByNames[strongest]};
    for (int seat = 0; seat < players.size(); ++seat) {
        if (players[seat].isPerson())
            result.finishers.append(
                {players[seat].name, seat == firstAtScreen(players), endingOf(places[seat] == 1), scores[seat]});
    }
    return result;
}

std::optional<int> firstAtScreen(const Players& players) {
    std::optional<int> first;
    for (int seat = 0; seat < players.size(); ++seat) {
        const Player& player = players[seat];
        if (player.isPerson() && !player.isGuest() && player.name.isEmpty() &&
            (!first || player.number < players[*first].number))
            first = seat;
    }
    return first;
}

QList<int> placesOf(const QList<int>& scores) {
    QList<int> places;
    for (const int score : scores)
        places << 1 + static_cast<int>(std::ranges::count_if(scores, [score](int other) { return other > score; }));
    return places;
}

} // namespace madang
