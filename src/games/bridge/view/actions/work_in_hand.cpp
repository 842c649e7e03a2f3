#include "games/bridge/view/actions/work_in_hand.h"

namespace madang::bridge {

WorkInHand::Progress WorkInHand::progress() const {
    if (m_errands.isBusy() || m_files.isReading()) {
        const int done = m_errands.progress().pagesDone;
        const int total = m_errands.progress().pageCount;
        return {done < total ? tr("Page %1 of %2").arg(done + 1).arg(total) : tr("Working on the file…"), done, total};
    }
    if (const std::optional<SetDealer::Search> search = m_bridge.dealer().search()) {
        const auto [found, wanted, seconds, isBidding] = *search;
        if (isBidding)
            return {tr("Bidding board %1 of %2").arg(found + 1).arg(wanted), found, wanted};
        return {seconds == 0 ? tr("Dealing…")
                             : tr("Such deals are rare: %1 of %2 found in %3 s").arg(found).arg(wanted).arg(seconds),
                found, wanted};
    }
    if (m_bridge.analysis().isAnalysing()) {
        const int done = m_bridge.analysis().settledCount();
        const int total = m_bridge.document().boardCount();
        const QString doing = m_bridge.analysis().isAwaited() ? tr("Analysing before saving or printing: %1 of %2")
                                                              : tr("Analysed %1 of %2");
        return {doing.arg(done).arg(total), done, total};
    }
    return {};
}

void WorkInHand::stop() {
    m_bridge.analysis().stopAwaiting();
    if (m_errands.isBusy())
        m_errands.stop();
    else if (m_files.isReading())
        m_files.stopReading();
    else if (m_bridge.dealer().search())
        m_bridge.dealer().cancel();
    else
        m_bridge.preferences().setOption(&Options::analyses, false);
}

} // namespace madang::bridge
