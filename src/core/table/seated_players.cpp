#include "core/table/seated_players.h"

#include "core/words/shortened.h"

namespace madang {

SeatedPlayers::SeatedPlayers(Players players, QList<Character> characters)
    : m_players(std::move(players)), m_characters(std::move(characters)) {
    for (const Player& player : std::as_const(m_players))
        m_shortNames << player.name;
    m_shortNames = shortenedApart(m_shortNames, 13);
}

SeatedPlayers SeatedPlayers::seenFrom(int seat) const {
    SeatedPlayers seen = *this;
    seen.m_reader = seat;
    return seen;
}

QString SeatedPlayers::name(int seat) const {
    const Player& player = m_players[seat];
    if (!player.isPerson())
        return nameOf(m_characters[seat]);
    if (isYou(seat))
        return tr("You");
    return player.name.isEmpty() ? tr("Player %1").arg(player.number) : m_shortNames[seat];
}

QString SeatedPlayers::isolatedName(int seat) const {
    return m_players[seat].name.isEmpty() ? name(seat) : u'\u2068' + name(seat) + u'\u2069';
}

QString SeatedPlayers::object(int seat) const {
    return isYou(seat) ? tr("you") : isolatedName(seat);
}

QString SeatedPlayers::turnOf(int seat) const {
    return say(seat, {tr("Your turn"), tr("%1's turn")});
}

QString SeatedPlayers::victoryOf(int seat) const {
    return say(seat, {tr("You won!"), tr("%1 won!")});
}

QString SeatedPlayers::verdictOn(const QList<int>& scores) const {
    const QList<int> places = placesOf(scores);
    return places.count(1) > 1 ? tr("Tied for first place") : victoryOf(static_cast<int>(places.indexOf(1)));
}

} // namespace madang
