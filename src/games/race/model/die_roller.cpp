#include "games/race/model/die_roller.h"

namespace madang::race {

DieRoller::DieRoller(RaceGame& game, const TableSession& table, Clock& clock, QObject* parent)
    : QObject(parent), m_game(game), m_table(table), m_nextRoll(clock) {
    connect(&table, &Session::changed, this, &DieRoller::pace);
    connect(&game, &Storable::changed, this, &DieRoller::pace);
    connect(&m_nextRoll, &Alarm::rang, this, [this] {
        if (isDue())
            m_game.act({*m_table.personToAct(), m_table.showing().question(), {Move::Kind::Roll}});
    });
}

bool DieRoller::isDue() const {
    return m_game.rollsForPeople() && m_table.mayGoOn() && m_table.personToAct() && m_game.isAtRest() &&
           !m_game.view(Viewer::room()).position.chooser;
}

void DieRoller::pace() {
    if (!isDue())
        m_nextRoll.cancel();
    else if (!m_nextRoll.isSet())
        m_nextRoll.set(m_table.showing().pause());
}

} // namespace madang::race
