#pragma once

#include "core/job.h"
#include "games/bridge/model/set/board_edits.h"
#include "games/bridge/model/set/preferences.h"
#include "games/bridge/model/set/set_document.h"

namespace madang::bridge {

/// Deals boards into a set, and has the computers bid them, off the UI thread. Any other change to the boards ends its
/// search.
class SetDealer : public QObject {
    Q_OBJECT

public:
    /// How far a search for deals has come.
    struct Search {
        int found = 0;
        int wanted = 0;
        int seconds = 0;
        bool isBidding = false;
    };

    SetDealer(SetDocument& document, BridgePreferences& preferences, QObject* parent = nullptr);

    /// Ends with dealt() or refused(). The preferences remember the request.
    void deal(const DealRequest& wanted, Into into = Into::NewSet);
    /// Gives the current board other cards, to the conditions that it was dealt to. If the computers had bid it, they
    /// bid it again.
    void redeal(const NoteMaker& noteOn);
    /// Ends with bid().
    void fillAuctions(const NoteMaker& noteOn);
    void cancel() { m_job.cancel(); }
    std::optional<Search> search() const { return m_job.isRunning() ? std::optional(m_search) : std::nullopt; }

signals:
    void dealt(int count, const madang::bridge::Brief& brief);
    void refused(const madang::bridge::Clash& clash);
    /// So many boards kept a contract of their own, and so got no auction.
    void bid(int leftAlone);
    void progressed();

private:
    void searchFor(const DealRequest& wanted, int firstNumber, const std::function<void(const QList<Board>&)>& take);

    SetDocument& m_document;
    BridgePreferences& m_preferences;
    Job m_job;
    Search m_search;
};

} // namespace madang::bridge
