#pragma once

#include "core/job.h"
#include "games/bridge/model/dealing/honour_placings.h"
#include "games/bridge/model/dealing/small_placings.h"

namespace madang::bridge {

/// Counts every deal that meets the conditions, and draws among them with no trial at all.
///
/// Once each seat's number of honours in each suit is fixed, points and shapes are independent: the deals of such a
/// spread are its honour placings times its small-card placings. The counts pass 64 bits, so they are doubles.
class CountingDealer {
public:
    /// There must be no simple clash. If it is cancelled, the count is 0.
    CountingDealer(const Conditions& conditions, const Cancelled& cancelled);

    double count() const { return m_totals.empty() ? 0 : m_totals.back(); }

    /// The count must not be 0.
    Deal deal(Shuffler& shuffler) const;

private:
    Conditions m_conditions;
    HonourPlacings m_honours;
    SmallPlacings m_smalls;
    std::size_t m_minorSpreads;
    std::vector<double> m_totals; ///< by major spread, then minor spread
};

} // namespace madang::bridge
