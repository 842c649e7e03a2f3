#pragma once

#include "core/table/table_session.h"
#include "games/race/model/race_game.h"

namespace madang::race {

/// "Roll for me": rolls for whoever plays at the screen, at the computers' pace. Guests roll for themselves.
class DieRoller : public QObject {
    Q_OBJECT

public:
    DieRoller(RaceGame& game, const TableSession& table, Clock& clock = Clock::system(), QObject* parent = nullptr);

private:
    bool isDue() const;
    void pace();

    RaceGame& m_game;
    const TableSession& m_table;
    Alarm m_nextRoll;
};

} // namespace madang::race
