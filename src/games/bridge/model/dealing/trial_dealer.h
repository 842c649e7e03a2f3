#pragma once

#include "games/bridge/model/dealing/hand_counter.h"

namespace madang::bridge {

/// Deals by trial, but with much decided in advance. The tightest seat is drawn exactly, weighted by how many hands
/// of an allowed shape it leaves for the next tightest. That seat gets such a shape, and the rest is left to chance.
/// Every deal that comes out is equally likely, provided that a failure starts the whole deal again.
class TrialDealer {
public:
    /// Some seat must have a condition, and there must be no simple clash.
    explicit TrialDealer(const Conditions& conditions);

    std::optional<Deal> attempt(Shuffler& shuffler) const;

private:
    void chooseSecondSeat(const BySeat<std::optional<HandCounter>>& counters);
    void weighShapes();

    Conditions m_conditions;
    Hand m_free;
    BySeat<bool> m_limited{};
    Seat m_first = Seat::North;
    std::optional<HandCounter> m_firstHands;
    std::vector<double> m_firstTotals;
    std::optional<Seat> m_second; ///< none if no other seat is limited in shape
    std::vector<Shape> m_secondShapes;
    std::vector<std::vector<double>> m_secondTotals; ///< for each shape of the first seat
};

} // namespace madang::bridge
