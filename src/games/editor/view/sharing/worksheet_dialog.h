#pragma once

#include "games/editor/view/sharing/worksheet.h"
#include "widgets/documents/paper_dialog.h"

namespace Ui {
class WorksheetOptions;
}

namespace madang::editor {

/// Solves a pack, so that it can be printed with its answers.
class WorksheetDialog : public PaperDialog {
    Q_OBJECT

public:
    WorksheetDialog(Page& page, QString title, const QString& suggestedPdf, const QList<tilt::Level>& levels);
    ~WorksheetDialog() override;

private:
    void takeSolutions(const QList<tilt::Level>& levels, const QList<tilt::Solution>& solutions);

    std::unique_ptr<Ui::WorksheetOptions> m_form;
    QString m_title;
    Job m_solving;
};

} // namespace madang::editor
