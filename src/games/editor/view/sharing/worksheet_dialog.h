#pragma once

#include "games/editor/view/sharing/worksheet.h"

#include <QDialog>

namespace Ui {
class WorksheetDialog;
}

namespace madang::editor {

/// Solves a pack, shows its first sheet, and asks whether it goes to a printer or into a PDF.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    WorksheetDialog(QString title, const QList<tilt::Level>& levels, QWidget* parent);
    ~WorksheetDialog() override;

    Printout printout() const;
    bool wantsPdf() const { return m_wantsPdf; }

private:
    void takeSolutions(const QList<tilt::Level>& levels, const QList<tilt::Solution>& solutions);
    void showPreview();

    std::unique_ptr<Ui::WorksheetDialog> m_ui;
    QString m_title;
    QList<Exercise> m_exercises;
    bool m_wantsPdf = false;
    Job m_solving;
};

} // namespace madang::editor
