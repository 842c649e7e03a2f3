#pragma once

#include "games/bridge/model/bridge_model.h"
#include "widgets/documents/document_files.h"

#include <QCoreApplication>

namespace madang::bridge {

/// The one piece of long work that the panel shows, and that Stop ends: a file, or else dealing, or else analysis.
class WorkInHand {
    Q_DECLARE_TR_FUNCTIONS(WorkInHand)

public:
    struct Progress {
        QString doing; ///< empty when there is no work
        int done = 0;
        int total = 0;
    };

    WorkInHand(BridgeModel& bridge, DocumentFiles& files, Errands& errands)
        : m_bridge(bridge), m_files(files), m_errands(errands) {}

    Progress progress() const;
    bool canStop() const { return !m_errands.isBusy() || m_errands.progress().canStop; }
    void stop();

private:
    BridgeModel& m_bridge;
    DocumentFiles& m_files;
    Errands& m_errands;
};

} // namespace madang::bridge
