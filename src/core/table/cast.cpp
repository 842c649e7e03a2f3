#include "core/table/cast.h"

#include <numeric>

namespace madang {
namespace {

QString keyOf(const Player& player) {
    if (!player.name.isEmpty())
        return "named " + player.name;
    return (player.isPerson() ? "person " : "computer ") + QString::number(player.number);
}

/// The first person is the cat, and the other people count back from the last, so that they leave the computers theirs.
int usualFor(const Player& player) {
    return (player.isPerson() ? characterCount + 1 - player.number : player.number) % characterCount;
}

} // namespace

QList<Character> Cast::charactersOf(const Players& players) const {
    // Who gives way must not depend on the order of play.
    QList<int> seats(players.size());
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::sort(seats, {}, [&](int seat) {
        const Player& player = players[seat];
        return std::tuple(!player.face, !m_choices.contains(keyOf(player)), !player.isPerson(), player.number);
    });

    QList<Character> characters(players.size());
    QList<Character> taken;
    for (const int seat : std::as_const(seats)) {
        const Player& player = players[seat];
        const Character wish = m_choices.value(keyOf(player), static_cast<Character>(usualFor(player)));
        characters[seat] = freeCharacter(player.face.value_or(wish), taken);
        taken.append(characters[seat]);
    }
    return characters;
}

void Cast::choose(const Players& players, const QList<Character>& characters) {
    const Choices before = m_choices;
    for (int seat = 0; seat < players.size(); ++seat) {
        if (!players[seat].isGuest())
            m_choices[keyOf(players[seat])] = characters[seat];
    }
    if (m_choices != before)
        emit changed();
}

} // namespace madang
