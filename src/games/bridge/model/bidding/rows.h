#pragma once

#include "games/bridge/model/bidding/agreements.h"
#include "games/bridge/model/bidding/standing.h"

namespace madang::bridge {

/// The suit that each letter stands for.
class Binding {
public:
    std::optional<Strain> operator[](Letter letter) const;
    /// Empty if the letter cannot stand for that strain, or if another one does.
    std::optional<Binding> with(Letter letter, Strain strain) const;

private:
    std::array<Letter, 4> m_letters{}; ///< by suit
};

/// An agreement that applies just now, with its suits filled in.
struct Row {
    const Agreement* agreement = nullptr;
    Call call = {};
    Force force = Force::None;
    Binding suits = {};
    QList<Suit> rivals = {}; ///< that the same agreement offers

    Suit suitOf(Letter letter) const { return allSuits.at(indexOf(*suits[letter])); }
};

/// Every row for this auction whose call may be made, in the order in which they are tried.
QList<Row> rowsFor(const Standing& standing);

} // namespace madang::bridge
