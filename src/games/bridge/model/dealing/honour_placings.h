#pragma once

#include "games/bridge/model/dealing/conditions.h"
#include "games/bridge/model/dealing/shuffler.h"
#include "games/bridge/model/dealing/tally.h"

namespace madang::bridge {

/// The ways to place the free honours so that every seat has its points, for each pair of spreads.
/// Spreads are numbered as spreadsOf() lists them.
class HonourPlacings {
public:
    explicit HonourPlacings(const Conditions& conditions);

    /// For each spread of the minors.
    std::vector<std::uint32_t> countsWith(std::size_t majorSpread) const;

    /// One of those ways. There must be one.
    Deal draw(std::size_t majorSpread, std::size_t minorSpread, Shuffler& shuffler) const;

private:
    struct Placing {
        Deal cards;
        Tally points;
        std::size_t kind; ///< the same for all placings of a half with the same points
    };

    using Placings = std::vector<std::vector<Placing>>; ///< by spread

    static Placings placingsOf(const Half& half, Hand free, std::vector<Tally>& kinds);
    bool allows(Tally points) const { return m_low.fitsIn(points + m_given) && (points + m_given).fitsIn(m_high); }

    Tally m_low;
    Tally m_high;
    Tally m_given; ///< by the cards that seats must hold
    Placings m_majors;
    Placings m_minors;
    std::vector<std::vector<std::uint16_t>> m_partners; ///< by kind of major placing, then minor spread
};

} // namespace madang::bridge
