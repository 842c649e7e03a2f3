#pragma once

#include "widgets/documents/printing.h"

#include <QDialog>

namespace Ui {
class PaperDialog;
}

namespace madang {

/// Shows the first page as it will come out, and sends the pages to a printer or into a PDF.
class PaperDialog : public QDialog {
    Q_OBJECT

public:
    PaperDialog(Page& page, const QString& title, const QString& suggestedPdf);
    ~PaperDialog() override;

    /// The widget above the preview, for a form of one's own.
    QWidget* options() const;
    /// Call it once the form is set up. `make` is asked again whenever a box of the form changes.
    void setPrintout(const std::function<Printout()>& make);
    void setStatus(Tone tone, const QString& status);

private:
    void showPreview();

    std::unique_ptr<Ui::PaperDialog> m_ui;
    std::function<Printout()> m_make;
    bool m_wantsPdf = false;
};

} // namespace madang
