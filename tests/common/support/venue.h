#pragma once

#include "core/chance.h"
#include "core/guests/room.h"
#include "core/storage/storable.h"
#include "core/table/cast.h"
#include "core/table/showing.h"
#include "support/manual_clock.h"

#include <memory>
#include <stdexcept>

namespace madang::test {

/// What one launch of the program shares among its games, in a simulation.
struct House {
    Room room;
    Cast cast;
    ManualClock clock;
};

/// An invariant that does not hold.
struct Broken : std::logic_error {
    using std::logic_error::logic_error;
};

inline void demand(bool holds, const char* what) {
    if (!holds)
        throw Broken(what);
}

/// One place where guests can play, together with the host at its screen and the disk under it. The simulation knows
/// the games only as these. Each game adds its own in tests/<id>/simulation.cpp.
class Venue {
public:
    virtual ~Venue() = default;

    virtual QString name() const = 0;
    virtual Storable& model() = 0;
    virtual Session& session() = 0;
    virtual void setSight(Showing::Sight sight) = 0;

    /// The host starts a game or asks the guests over. These two return what was done.
    virtual QString gather(Chance& chance) = 0;

    /// Anything else that the host does at the screen.
    virtual QString hostActs(Chance& chance) = 0;

    /// The disk writes, and the screen plays some more of what it has queued.
    virtual void proceed(Chance& /*chance*/) {}

    /// Whether a computer should move at the clock's next tick.
    virtual bool expectsComputer() const { return false; }

    /// It differs after every move.
    virtual std::size_t progress() const = 0;

    /// Throws Broken.
    virtual void check(Chance& chance) = 0;
};

using VenueMaker = std::unique_ptr<Venue> (*)(House&, std::uint64_t seed);

inline QList<VenueMaker>& venueMakers() {
    static QList<VenueMaker> all;
    return all;
}

template <class Kind>
bool addVenue() noexcept {
    venueMakers().append(
        [](House& house, std::uint64_t seed) -> std::unique_ptr<Venue> { return std::make_unique<Kind>(house, seed); });
    return true;
}

} // namespace madang::test
