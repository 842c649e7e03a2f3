#pragma once

#include "core/table/table_session.h"
#include "core/turns/game_model.h"

namespace madang::test {

/// Has a game's computers move for as long as it lives, as at a table that nobody watches.
class Computers {
public:
    explicit Computers(TurnModel& game, Clock& clock = Clock::system()) : m_table(game, m_cast, clock) {}

    void skip() { m_table.pacer().skip(); }
    Showing& showing() { return m_table.showing(); }

private:
    Cast m_cast;
    TableSession m_table;
};

/// The real game with its secrets, which only its save tells.
template <class Rules>
Playthrough<Rules> truthOf(const GameModel<Rules>& game) {
    return History<Playthrough<Rules>>::fromJson(game.snapshot()()["history"]).current();
}

/// Puts a game in the model as a restore would.
template <class Rules>
void restoreInto(GameModel<Rules>& game, const Playthrough<Rules>& played) {
    QJsonObject save = game.snapshot()();
    save["history"] = History(played).toJson();
    game.prepareRestore(save)();
}

/// Answers the open question for the seat that it is put to.
template <class Rules>
Ruling choose(GameModel<Rules>& game, const typename Rules::Choice& choice) {
    return game.act({game.actors().value(0), game.question(), choice});
}

/// Whether a viewer can tell two games apart, by any position or event from the first on.
template <class Rules>
bool canTellApart(const GameModel<Rules>& one, const GameModel<Rules>& other, Viewer viewer) {
    bool same = one.moveCount() == other.moveCount() && one.viewAfter(0, viewer) == other.viewAfter(0, viewer);
    for (int index = 0; same && index < one.moveCount(); ++index)
        same = one.eventAt(index, viewer) == other.eventAt(index, viewer) &&
               one.viewAfter(index + 1, viewer) == other.viewAfter(index + 1, viewer);
    return !same;
}

} // namespace madang::test
