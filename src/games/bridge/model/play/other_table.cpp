#include "games/bridge/model/play/other_table.h"

#include "games/bridge/model/play/plain_choice.h"

namespace madang::bridge {

OtherTable::OtherTable(const QString& solver, QObject* parent) : QObject(parent), m_thinker(solver) {
    connect(&m_thinker, &CardThinker::thought, this, &OtherTable::goOn);
}

void OtherTable::play(const Board& board, PlayedBy level, std::uint64_t seed) {
    if (m_setup && m_setup->board.deal == board.deal)
        return;
    m_setup = Setup::of(board, {.mode = Mode::Bridge, .level = level}, {}, numbered(Players(allSeats.size(), {level})));
    m_setup->seed = seed;
    m_position = Rules::start(*m_setup);
    m_thinker.restart();
    goOn();
}

void OtherTable::stop() {
    m_setup.reset();
    m_thinker.restart();
}

void OtherTable::goOn() {
    while (!Rules::actors(*m_setup, m_position).isEmpty()) {
        const View view = Rules::actorsView(*m_setup, m_position);
        const bool isExperts = view.contract && m_setup->options.level == PlayedBy::Expert;
        if (isExperts)
            m_thinker.decide(view.sight, m_setup->seed);
        if (isExperts && !m_thinker.advice())
            return;
        m_position =
            *Rules::after(*m_setup, m_position, isExperts ? Choice(m_thinker.advice()->card) : plainChoice(view));
        m_thinker.restart();
    }
    const View ended = Rules::viewOf(*m_setup, m_position, Viewer::room());
    m_setup.reset();
    emit finished(ended.number, ended.result());
}

} // namespace madang::bridge
