#include "games/bridge/model/set/analysis_scheduler.h"

namespace madang::bridge {

AnalysisScheduler::AnalysisScheduler(SetDocument& document, BridgePreferences& preferences, QObject* parent)
    : QObject(parent), m_document(document), m_preferences(preferences) {
    connect(&document, &SetDocument::boardsReplaced, this, &AnalysisScheduler::startOver);
    connect(&document, &SetDocument::switched, this, &AnalysisScheduler::stopAwaiting);
    connect(&document, &SetDocument::pageTurned, this, [this] { m_nextIndex = m_document.currentIndex(); });
    connect(&document, &SetDocument::changed, this, &AnalysisScheduler::analyseNext);
    connect(&document, &SetDocument::enriched, this, &AnalysisScheduler::analyseNext);
    // Switching it on again is the way to retry.
    connect(&preferences, &BridgePreferences::analysisSwitched, this, [this] { m_failures.clear(); });
    connect(&preferences, &BridgePreferences::changed, this, &AnalysisScheduler::analyseNext);
    // The document then says so, which starts the next board.
    connect(&m_analyst, &Analyst::solved, this, [this](const Analysis& analysis) {
        ++m_analysedCount;
        m_document.setAnalysis(m_analysedIndex, analysis);
    });
    connect(&m_analyst, &Analyst::failed, this, [this](Analyst::Failure failure) {
        m_failures[m_analysedIndex] = failure;
        analyseNext();
    });
}

void AnalysisScheduler::startOver() {
    m_analyst.stop();
    m_failures.clear();
    m_nextIndex = m_document.currentIndex();
    const auto isAnalysed = [](const Board& board) { return board.analysis.has_value(); };
    m_analysedCount = static_cast<int>(std::ranges::count_if(m_document.boards(), isAnalysed));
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
    m_document.setAwaited(true);
    m_preferences.setOption(&Options::analyses, true);
    analyseNext();
}

void AnalysisScheduler::stopAwaiting() {
    m_whenDone = {};
    m_document.setAwaited(false);
}

bool AnalysisScheduler::needsAnalysis(int index) const {
    return !m_document.boards()[index].analysis && !m_failures.contains(index);
}

/// Some board must still need analysis.
void AnalysisScheduler::passSettledBoards() {
    while (!needsAnalysis(m_nextIndex))
        m_nextIndex = (m_nextIndex + 1) % m_document.boardCount();
}

void AnalysisScheduler::analyseNext() {
    if ((m_paused && !isAwaited()) || !m_preferences.options().analyses || !canAnalyse() || isDone()) {
        m_analyst.stop();
    } else {
        passSettledBoards();
        // Only the board on screen is worth dropping other work for.
        if (!m_analyst.isBusy() || (m_nextIndex == m_document.currentIndex() && m_nextIndex != m_analysedIndex)) {
            m_analysedIndex = m_nextIndex;
            m_analyst.analyse(m_document.boards()[m_nextIndex]);
        }
    }
    if (isAwaited() && isDone()) {
        const std::function<void()> then = m_whenDone;
        stopAwaiting();
        then();
    }
    emit progressed();
}

} // namespace madang::bridge
