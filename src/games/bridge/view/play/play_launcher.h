#pragma once

#include "core/phrase.h"
#include "core/table/table_session.h"
#include "games/bridge/model/bridge_model.h"
#include "games/bridge/view/play/play_dialog.h"

#include <QCoreApplication>

namespace madang::bridge {

/// Starts games of bridge for whoever is at the table just now, and asks before one would end a match.
class PlayLauncher {
    Q_DECLARE_TR_FUNCTIONS(PlayLauncher)

public:
    /// `setName` names the set on the tab.
    PlayLauncher(BridgeModel& bridge, TableSession& table, Phrase setName, QWidget& page);

    /// The set's present board, in the way that suits what is recorded of it.
    void playBoard();
    QString describePlayBoard() const;
    QString describeResume() const;
    bool canReviewRecord() const;
    void reviewRecord();
    void playFresh(Mode mode);

    /// For the set's present board, or for the one that is being played.
    void askHow(std::optional<Way> suggested = {});
    void askWho();

private:
    PlayGame& game() const { return m_bridge.play(); }
    PlayOptions optionsFor(Mode mode) const;
    Mode modeFor(const Board& board) const;
    BoardSource sourceOf(int place) const { return {place, m_setName()}; }
    void launch(const std::function<void()>& start);

    BridgeModel& m_bridge;
    TableSession& m_table;
    Phrase m_setName;
    QWidget& m_page;
};

} // namespace madang::bridge
