#include "games/bridge/model/dealing/counting_dealer.h"

namespace madang::bridge {

CountingDealer::CountingDealer(const Conditions& conditions, const Cancelled& cancelled)
    : m_conditions(conditions), m_honours(conditions), m_smalls(conditions),
      m_minorSpreads(spreadsOf(minors, freeCards(conditions)).size()) {
    const std::size_t majorSpreads = spreadsOf(majors, freeCards(conditions)).size();
    m_totals.reserve(majorSpreads * m_minorSpreads);
    double total = 0;
    for (std::size_t major = 0; major < majorSpreads; ++major) {
        if (cancelled()) {
            m_totals.clear();
            return;
        }
        const std::vector<std::uint32_t> byHonours = m_honours.countsWith(major);
        const std::vector<double> bySmalls =
            std::ranges::max(byHonours) > 0 ? m_smalls.countsWith(major) : std::vector<double>(m_minorSpreads);
        for (std::size_t minor = 0; minor < m_minorSpreads; ++minor)
            m_totals.push_back(total += byHonours[minor] * bySmalls[minor]);
    }
}

Deal CountingDealer::deal(Shuffler& shuffler) const {
    const std::size_t pair = shuffler.pickByTotals(m_totals);
    Deal dealt = m_honours.draw(pair / m_minorSpreads, pair % m_minorSpreads, shuffler);
    const Deal smalls = m_smalls.draw(pair / m_minorSpreads, pair % m_minorSpreads, shuffler);
    for (const Seat seat : allSeats)
        dealt[seat] |= smalls[seat] | m_conditions[seat].cards;
    return dealt;
}

} // namespace madang::bridge
