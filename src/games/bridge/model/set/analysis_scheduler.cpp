#include "games/bridge/model/set/analysis_scheduler.h"

namespace madang::bridge {

AnalysisScheduler::AnalysisScheduler(SetDocument& document, BridgePreferences& preferences, QObject* parent)
    : QObject(parent), m_document(document), m_preferences(preferences) {
    connect(&document, &SetDocument::boardsReplaced, this, [this] {
        m_analyst.stop();
        m_failures.clear();
    });
    connect(&document, &SetDocument::switched, this, &AnalysisScheduler::stopAwaiting);
    connect(&document, &SetDocument::changed, this, &AnalysisScheduler::analyseNext);
    // Switching it on again is the way to retry.
    connect(&preferences, &BridgePreferences::analysisSwitched, this, [this] { m_failures.clear(); });
    connect(&preferences, &BridgePreferences::changed, this, &AnalysisScheduler::analyseNext);
    // The document then says that it has changed, which starts the next board.
    connect(&m_analyst, &Analyst::solved, this,
            [this](const Analysis& analysis) { m_document.setAnalysis(m_analysedIndex, analysis); });
    connect(&m_analyst, &Analyst::failed, this, [this](Analyst::Failure failure) {
        m_failures[m_analysedIndex] = failure;
        analyseNext();
    });
}

int AnalysisScheduler::settledCount() const {
    const auto isAnalysed = [](const Board& board) { return board.analysis.has_value(); };
    return static_cast<int>(std::ranges::count_if(m_document.boards(), isAnalysed) + m_failures.size());
}

std::optional<Analyst::Failure> AnalysisScheduler::failureOfCurrentBoard() const {
    const int current = m_document.currentIndex();
    return m_failures.contains(current) ? std::optional(m_failures[current]) : std::nullopt;
}

void AnalysisScheduler::setPaused(bool paused) {
    m_paused = paused;
    analyseNext();
}

void AnalysisScheduler::analyseAllThen(const std::function<void()>& then) {
    m_whenDone = then;
    m_preferences.setOption(&Options::analyses, true);
}

std::optional<int> AnalysisScheduler::nextWanted() const {
    if (m_paused || !m_preferences.options().analyses || !canAnalyse())
        return std::nullopt;
    const int count = m_document.boardCount();
    for (int ahead = 0; ahead < count; ++ahead) {
        const int index = (m_document.currentIndex() + ahead) % count;
        if (!m_document.boards()[index].analysis && !m_failures.contains(index))
            return index;
    }
    return std::nullopt;
}

void AnalysisScheduler::analyseNext() {
    const std::optional<int> wanted = nextWanted();
    // Only the board on screen is worth dropping other work for.
    if (!wanted) {
        m_analyst.stop();
    } else if (!m_analyst.isBusy() || (wanted == m_document.currentIndex() && wanted != m_analysedIndex)) {
        m_analysedIndex = *wanted;
        m_analyst.analyse(m_document.boards()[*wanted]);
    }
    if (isAwaited() && isDone())
        std::exchange(m_whenDone, {})();
    emit progressed();
}

} // namespace madang::bridge
