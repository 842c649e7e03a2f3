#pragma once

#include "core/model.h"
#include <QList>

namespace madang {

namespace test {

/// What must be true of a game whatever has been pressed. Each game adds its own in tests/<id>/invariants.cpp.
using Invariant = std::function<bool(const Model&)>;

inline QList<Invariant>& invariants() {
    static QList<Invariant> all;
    return all;
}

/// Adds one that speaks only of that kind of model.
template <class Game>
bool addInvariant(bool (*holds)(const Game&)) noexcept {
    invariants().append([holds](const Model& model) {
        const auto* game = dynamic_cast<const Game*>(&model);
        return !game || holds(*game);
    });
    return true;
}

} // namespace test

} // namespace madang
