#pragma once

#include "games/bridge/model/analysis/analyst.h"
#include "games/bridge/model/set/preferences.h"
#include "games/bridge/model/set/set_document.h"

#include <QMap>

namespace madang::bridge {

/// Has the boards of a set analysed one after another, from the one that is being looked at, while the option is on.
class AnalysisScheduler : public QObject {
    Q_OBJECT

public:
    AnalysisScheduler(SetDocument& document, BridgePreferences& preferences, QObject* parent = nullptr);

    bool canAnalyse() const { return m_analyst.isAvailable(); }
    bool isAnalysing() const { return m_analyst.isBusy(); }
    /// The boards that have been analysed or given up on.
    int settledCount() const { return m_analysedCount + static_cast<int>(m_failures.size()); }
    bool isDone() const { return settledCount() == m_document.boardCount(); }
    std::optional<Analyst::Failure> failureOfCurrentBoard() const;

    /// Work that somebody waits for goes on all the same.
    void setPaused(bool paused);

    /// Switches analysis on, and calls the function once it is done, unless another set comes first.
    void analyseAllThen(const std::function<void()>& then);
    bool isAwaited() const { return m_whenDone != nullptr; }
    void stopAwaiting();

signals:
    void progressed();

private:
    bool needsAnalysis(int index) const;
    void startOver();
    void passSettledBoards();
    void analyseNext();

    SetDocument& m_document;
    BridgePreferences& m_preferences;
    Analyst m_analyst;
    int m_analysedIndex = 0; ///< of the board that the analyst has
    int m_analysedCount = 0;
    int m_nextIndex = 0; ///< where the search for the next board goes on, so that it does not cross the set each time
    QMap<int, Analyst::Failure> m_failures;
    bool m_paused = false;
    std::function<void()> m_whenDone;
};

} // namespace madang::bridge
