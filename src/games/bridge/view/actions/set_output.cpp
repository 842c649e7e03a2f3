#include "games/bridge/view/actions/set_output.h"

#include "games/bridge/model/formats/board_writer.h"
#include "games/bridge/model/formats/dlm_writer.h"
#include "games/bridge/model/formats/text_diagram.h"
#include "games/bridge/view/paper/hand_records.h"
#include "games/bridge/view/paper/print_options.h"
#include "widgets/page/dialogs.h"

#include <QClipboard>
#include <QGuiApplication>

namespace madang::bridge {

void SetOutput::save() {
    writeFileWith([this] { m_files.save(); });
}

void SetOutput::saveAs() {
    writeFileWith([this] { m_files.saveAs(); });
}

void SetOutput::saveForMachine() {
    const Result<DlmFile, DlmProblem> file = dlmOf(m_bridge.document().boards());
    if (!file)
        return m_page.say({Tone::Bad, [problem = file.error()] { return describe(problem); }});
    saveExport(m_page, m_files.exportPath("dlm"), {{tr("Duplimate files (*.dlm)"), "dlm"}},
               [bytes = file->bytes](const QString&, const Cancelled&) { return bytes; });
    if (file->lostLetters)
        m_page.say({Tone::Info, describeLostLetters});
}

void SetOutput::print() {
    offerAnalysisBefore(
        [this] { askToPrint(m_page, m_bridge.document(), m_bridge.preferences(), m_files.exportPath("pdf")); });
}

void SetOutput::savePdf() {
    offerAnalysisBefore([this] {
        saveAsPdf(m_page, m_files.exportPath("pdf"),
                  printoutOf(m_bridge.document().boards(), m_bridge.preferences().options()));
    });
}

void SetOutput::copyDiagram() {
    const Notation notation = notationOf(m_bridge.preferences().options());
    QGuiApplication::clipboard()->setText(diagramOf(*m_bridge.document().board(), notation));
}

void SetOutput::copyPbn() {
    const QByteArray pbn = writeBoards(BoardFormat::Pbn, {*m_bridge.document().board()});
    QGuiApplication::clipboard()->setText(decodeBoardFile(pbn).text);
}

void SetOutput::writeFileWith(const std::function<void()>& write) {
    // A file with par for only some of its boards would look finished.
    if (m_bridge.analysis().isAnalysing() || m_bridge.analysis().settledCount() > 0)
        offerAnalysisBefore(write);
    else
        write();
}

void SetOutput::offerAnalysisBefore(const std::function<void()>& output) {
    if (!m_bridge.analysis().canAnalyse() || m_bridge.analysis().isDone())
        return output();
    const auto analyseFirst = [this, output] { m_bridge.analysis().analyseAllThen(output); };
    askQuestion(&m_page, tr("Analyse the boards first?"),
                tr("Only boards that have been analysed get a table and par."),
                {{tr("&Analyse first"), analyseFirst}, {tr("Go on &without"), output}});
}

} // namespace madang::bridge
