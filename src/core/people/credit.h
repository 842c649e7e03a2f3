#pragma once

#include "core/people/person.h"
#include "core/turns/game_result.h"

namespace madang {

/// What a game that has ended adds to one person's statistics.
struct Credit {
    PersonId person = PersonId::First;
    GameResult result;
    QList<PersonId> beaten = {}; ///< those of the household who finished behind them
};

/// People are known by name, and the first player at the screen who gave none is whoever is using Madang. Someone who
/// is alone is credited with every game.
QList<Credit> creditsFor(const GameResult& result, const People& people, PersonId atScreen);

} // namespace madang
