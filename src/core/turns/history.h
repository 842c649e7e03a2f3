#pragma once

#include "core/json.h"

#include <QList>

namespace madang {

/// A line of whole states with one of them current: the memory behind undo and redo.
template <class State>
class History {
public:
    explicit History(State first) : m_states{std::move(first)} {}

    /// There must be a state at that index.
    History(QList<State> all, qsizetype present) : m_states(std::move(all)), m_index(present) {}

    const QList<State>& states() const { return m_states; }
    QList<State>& states() { return m_states; }
    qsizetype index() const { return m_index; }
    const State& current() const { return m_states[m_index]; }
    State& current() { return m_states[m_index]; }

    bool hasEarlier() const { return m_index > 0; }
    bool hasLater() const { return m_index + 1 < m_states.size(); }
    void goEarlier() { m_index -= hasEarlier() ? 1 : 0; }
    void goLater() { m_index += hasLater() ? 1 : 0; }
    void forgetLater() { m_states.erase(m_states.cbegin() + m_index + 1, m_states.cend()); }

    /// Makes a new state current, and keeps at most `limit` states by forgetting the oldest.
    void push(State state, qsizetype limit) {
        forgetLater();
        m_states.append(std::move(state));
        m_states.remove(0, std::max<qsizetype>(0, m_states.size() - limit));
        m_index = m_states.size() - 1;
    }

    /// For states that have toJson() and fromJson() of their own.
    QJsonObject toJson() const {
        return {{"states", json::arrayOf(m_states, [](const State& state) { return state.toJson(); })},
                {"current", m_index}};
    }

    static History fromJson(const QJsonValue& value) {
        const QList<State> all = json::listOf(json::array(value["states"], 1), State::fromJson);
        return {all, json::integer(value["current"], 0, static_cast<int>(all.size()) - 1)};
    }

private:
    QList<State> m_states;
    qsizetype m_index = 0;
};

} // namespace madang
