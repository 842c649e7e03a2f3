#pragma once

#include "games/bridge/model/bridge_model.h"
#include "widgets/documents/document_files.h"

#include <QCoreApplication>

namespace madang::bridge {

/// The ways in which boards go out: to a file, to paper, or to the clipboard. It offers to analyse them first.
class SetOutput {
    Q_DECLARE_TR_FUNCTIONS(SetOutput)

public:
    SetOutput(BridgeModel& bridge, DocumentFiles& files, Page& page) : m_bridge(bridge), m_files(files), m_page(page) {}

    void save();
    void saveAs();
    void saveForMachine();
    void print();
    void savePdf();

    /// These copy the board that is being looked at.
    void copyDiagram();
    void copyPbn();

private:
    void writeFileWith(const std::function<void()>& write);
    void offerAnalysisBefore(const std::function<void()>& output);

    BridgeModel& m_bridge;
    DocumentFiles& m_files;
    Page& m_page;
};

} // namespace madang::bridge
