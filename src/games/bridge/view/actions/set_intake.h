#pragma once

#include "core/people/records.h"
#include "games/bridge/model/bridge_model.h"
#include "widgets/documents/document_files.h"

namespace madang::bridge {

/// Its tallies in the statistics.
constexpr auto freeBoardsTally = "bridge.freeBoards";
constexpr auto chosenBoardsTally = "bridge.chosenBoards";
constexpr auto setsTally = "bridge.sets";

/// The ways in which boards come in: dealt, pasted, or added from a file. It says on the page what became of them.
class SetIntake : public QObject {
    Q_OBJECT

public:
    SetIntake(BridgeModel& bridge, DocumentFiles& files, Records& records, Page& page);

    void dealLikeTheLast();
    void askToDeal(Into into);
    void paste(Into into);
    void askToAddFile();

    /// These can bring in another set too.
    void undo();
    void redo();

private:
    void dealNewSet(const DealRequest& request);
    void noteDealt(int count, const Brief& brief);

    BridgeModel& m_bridge;
    DocumentFiles& m_files;
    Records& m_records;
    Page& m_page;
    Job m_pasting;
    bool m_replacesSet = false; ///< the set that is being dealt takes the place of several boards that are in no file
};

} // namespace madang::bridge
