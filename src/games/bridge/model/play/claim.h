#pragma once

#include "games/bridge/model/play/sight.h"

namespace madang::bridge {

/// So many of the tricks that are left, for the side whose turn it is. The other side gets the rest.
class Claim {
public:
    /// Only if those tricks are sure, however the cards that the claimer cannot see may lie and be played. A defender's
    /// partner counts as playing against it.
    static std::optional<Claim> ifSure(const Sight& sight, int tricks);
    /// As many as it can prove. There may be more.
    static int mostSure(const Sight& sight);
    /// One that was agreed at some table, or granted before.
    static Claim agreed(int tricks) { return Claim(tricks); }

    int tricks() const { return m_tricks; }
    bool operator==(const Claim&) const = default;

private:
    explicit Claim(int tricks) : m_tricks(tricks) {}

    int m_tricks;
};

} // namespace madang::bridge
