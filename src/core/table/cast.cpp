#include "core/table/cast.h"

#include <numeric>

namespace madang {
namespace {

QString castKeyOf(const Player& player) {
    if (!player.name.isEmpty())
        return "named " + player.name;
    return (player.isPerson() ? "person " : "computer ") + QString::number(player.number);
}

/// The first person is the cat, and the other people count back from the last, so that they leave the computers theirs.
int usualFor(const Player& player) {
    return (player.isPerson() ? characterCount + 1 - player.number : player.number) % characterCount;
}

} // namespace

void Cast::setPeople(const People& people, const QString& nameAtScreen) {
    People named = people;
    named.removeIf([](const Person& person) { return person.name.isEmpty(); });
    if (named == m_people && nameAtScreen == m_nameAtScreen)
        return;
    for (const Person& person : std::as_const(named)) {
        const QString key = castKeyOf({PlayedBy::Person, person.name});
        m_choices[key] = m_choices.value(key, person.firstFace);
    }
    m_people = named;
    m_nameAtScreen = nameAtScreen;
    emit changed();
}

Character Cast::faceOf(const QString& name) const {
    return m_choices.value(castKeyOf({PlayedBy::Person, name}), Character::Cat);
}

void Cast::setFace(const QString& name, Character face) {
    m_choices[castKeyOf({PlayedBy::Person, name})] = face;
    emit changed();
}

QString Cast::nameAt(const Players& players, int seat) const {
    const std::optional<Person> known = personNamed(m_people, players[seat].name);
    const QString name = seat == firstAtScreen(players) ? m_nameAtScreen : known ? known->name : QString();
    const bool isTaken = std::ranges::count(players, name, &Player::name) > 0;
    return name.isEmpty() || isTaken || players[seat].isGuest() ? players[seat].name : name;
}

QString Cast::keyAt(const Players& players, int seat) const {
    return castKeyOf({players[seat].playedBy, nameAt(players, seat), players[seat].number});
}

Players Cast::withPresentNames(Players players) const {
    // Those who have a name come first, so that nobody sits twice.
    for (const bool named : {true, false}) {
        const Players before = players;
        for (int seat = 0; seat < players.size(); ++seat) {
            if (before[seat].name.isEmpty() != named && !isYou(before, seat))
                players[seat].name = nameAt(before, seat);
        }
    }
    return players;
}

QList<Character> Cast::charactersOf(const Players& players) const {
    // Who gives way must not depend on the order of play.
    QList<int> seats(players.size());
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::sort(seats, {}, [&](int seat) {
        const Player& player = players[seat];
        return std::tuple(!player.face, !m_choices.contains(keyAt(players, seat)), !player.isPerson(), player.number);
    });

    QList<Character> characters(players.size());
    QList<Character> taken;
    for (const int seat : std::as_const(seats)) {
        const Player& player = players[seat];
        const Character wish = m_choices.value(keyAt(players, seat), static_cast<Character>(usualFor(player)));
        characters[seat] = freeCharacter(player.face.value_or(wish), taken);
        taken.append(characters[seat]);
    }
    return characters;
}

void Cast::choose(const Players& players, const QList<Character>& characters) {
    const Choices before = m_choices;
    for (int seat = 0; seat < players.size(); ++seat) {
        if (!players[seat].isGuest())
            m_choices[keyAt(players, seat)] = characters[seat];
    }
    if (m_choices != before)
        emit changed();
}

} // namespace madang
