#pragma once

#include "games/bridge/model/dealing/conditions.h"
#include "games/bridge/model/dealing/shuffler.h"
#include "games/bridge/model/dealing/tally.h"

#include <map>

namespace madang::bridge {

/// The ways to place the free small cards so that every seat has 13 cards in an allowed shape, for each pair of
/// spreads. Spreads are numbered as spreadsOf() lists them.
class SmallPlacings {
public:
    explicit SmallPlacings(const Conditions& conditions);

    /// For each spread of the minors.
    std::vector<double> countsWith(std::size_t majorSpread) const;

    /// One of those ways. There must be one.
    Deal draw(std::size_t majorSpread, std::size_t minorSpread, Shuffler& shuffler) const;

private:
    /// All that one part of a deal needs to know of another.
    struct Outline {
        Tally lengths;
        unsigned doubletons = 0; ///< a bit for each seat that must be balanced and has used up its one doubleton
    };

    /// One way to share out a suit's small cards by number.
    struct Split {
        Outline outline;
        Tally smalls;
        double ways;
    };

    struct Weighted {
        std::size_t outline; ///< in m_outlines
        double ways;
    };

    std::vector<Split> splitsOf(Suit suit, Tally honourCounts, const Conditions& conditions) const;
    template <class Visit>
    void forEachJoin(const Half& half, const Spread& spread, Visit visit) const;
    void countMajors();
    void countMinors();

    /// Adds a half with these lengths whose doubletons `accepts` takes.
    template <class Accepts>
    void drawHalf(const Half& half, const Spread& spread, Tally lengths, Accepts accepts, Shuffler& shuffler,
                  Deal& deal) const;

    Hand m_free;
    std::vector<Spread> m_majorSpreads;
    std::vector<Spread> m_minorSpreads;
    std::array<std::map<Tally, std::vector<Split>>, 4> m_splits; ///< by suit and honour counts, in order of lengths
    std::vector<Outline> m_outlines;                             ///< those that the majors can have
    std::vector<std::vector<Weighted>> m_majors;                 ///< by major spread
    std::vector<std::vector<double>> m_completions;              ///< by the majors' outline, then minor spread
};

} // namespace madang::bridge
