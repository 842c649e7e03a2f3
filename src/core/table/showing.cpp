#include "core/table/showing.h"

namespace madang {

Showing::Showing(const TurnModel& game, QObject* parent) : QObject(parent), m_game(game) {
    takePosition();
    connect(&game, &TurnModel::played, this, &Showing::noteMove);
    connect(&game, &Model::switched, this, &Showing::noteJump);
    connect(&game, &Model::rewound, this, &Showing::noteJump);
    connect(&game, &TurnModel::cameToRest, this, [this] {
        if (m_sight == Sight::NoScreen)
            catchUp();
    });
}

// These two say nothing, because the screen has not heard the news yet and would draw half of it.
void Showing::noteMove() {
    m_isCaughtUp = false;
}

void Showing::noteJump() {
    takePosition();
    m_isCaughtUp = false;
}

void Showing::takePosition() {
    m_eventsBegun = m_game.moveCount();
    m_eventsSettled = m_game.moveCount();
    m_question = m_game.question();
    m_actors = m_game.actors();
}

void Showing::setSight(Sight sight) {
    if (m_sight == sight)
        return;
    m_sight = sight;
    emit sightChanged();
    emit changed();
}

void Showing::fallBehind() {
    m_isCaughtUp = false;
    emit changed();
}

void Showing::reach(int event) {
    m_eventsBegun = event + 1;
    m_eventsSettled = std::max(m_eventsSettled, event);
    emit changed();
}

void Showing::settle() {
    m_eventsSettled = m_eventsBegun;
    emit changed();
}

void Showing::catchUp() {
    takePosition();
    m_isCaughtUp = true;
    emit changed();
}

} // namespace madang
