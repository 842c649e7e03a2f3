#pragma once

#include "core/json.h"
#include "core/turns/character.h"
#include "core/turns/game_result.h"
#include "core/turns/seats.h"

#include <QStringList>

namespace madang {

/// Who makes a seat's choices. A game whose computer has no levels uses Expert.
enum class PlayedBy { Person, Easy, Normal, Hard, Expert };

constexpr EnumNames<PlayedBy, 5> playedByNames{"person", "easy", "normal", "hard", "expert"};

QString nameOf(PlayedBy level);

/// Whoever owns a seat. A stand-in never changes that.
struct Player {
    PlayedBy playedBy = PlayedBy::Person;
    QString name = {}; ///< as typed, or empty for a default name in the user's language
    int number = 1;    ///< among the people, or among the computers. It tells default names apart

    std::optional<GuestId> guest = {};  ///< whose phone the seat belongs to
    std::optional<Character> face = {}; ///< a guest's, which they keep for as long as they sit at this table

    bool isGuest() const { return guest.has_value(); }
    bool isPerson() const { return playedBy == PlayedBy::Person; }
    bool operator==(const Player&) const = default;
};

using Players = QList<Player>;

constexpr int fewestSeats = 2;

/// Who can sit at a game.
struct SeatLimits {
    int mostSeats = fewestSeats;
    QList<PlayedBy> levels;                 ///< of its computers, the weakest first
    PlayedBy usualLevel = PlayedBy::Normal; ///< of one that makes up the numbers, or stands in for a guest
    int leastSeats = fewestSeats;
};

Players numbered(Players players);
int peopleAmong(const Players& players);

/// The first of these seats that a computer plays.
std::optional<int> computerAmong(const Players& players, const QList<int>& seats);

/// Whether others are looking on, so that the screen may show nobody's secret unasked.
bool sharesScreen(const Players& players);

/// The only person at the table, if they have not given a name, is addressed as "you".
bool isYou(const Players& players, int seat);

enum class NameProblem { Empty, Repeated };

/// Names that differ only in case, spacing or character width count as the same.
std::optional<NameProblem> problemWith(const QStringList& names, int index);

QJsonArray toJson(const Players& players);
Players playersFrom(const QJsonValue& value, int most);

/// The place of each score, the highest first. Ties share a place, and the next is skipped.
QList<int> placesOf(const QList<int>& scores);

/// Whether a person has the highest score, alone or not.
bool personWon(const Players& players, const QList<int>& scores);

/// A game counts as one of the people against the strongest computer. Computers alone do not count.
/// `winnersTogether` is the size of a side.
std::optional<GameResult> resultOf(const Players& players, const QList<int>& scores, int winnersTogether = 1);
/// Of those at the screen who gave no name, the one who was entered first. That is whoever is using Madang.
std::optional<int> firstAtScreen(const Players& players);

} // namespace madang
