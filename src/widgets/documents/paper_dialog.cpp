#include "widgets/documents/paper_dialog.h"

#include "ui_paper_dialog.h"
#include "widgets/page/dialogs.h"
#include "widgets/page/tab_order.h"

#include <QCheckBox>
#include <QComboBox>

namespace madang {

PaperDialog::PaperDialog(Page& page, const QString& title, const QString& suggestedPdf)
    : QDialog(&page), m_ui(std::make_unique<Ui::PaperDialog>()) {
    m_ui->setupUi(this);
    setWindowTitle(title);
    nameAction(m_ui->buttons, tr("&Print…"));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    m_ui->status->hide();
    connect(m_ui->pdfButton, &QPushButton::clicked, this, [this] {
        m_wantsPdf = true;
        accept();
    });
    connect(this, &QDialog::accepted, &page, [this, &page, suggestedPdf] {
        if (m_wantsPdf)
            saveAsPdf(page, suggestedPdf, m_make());
        else
            print(page, m_make());
    });
}

PaperDialog::~PaperDialog() = default;

QWidget* PaperDialog::options() const {
    return m_ui->options;
}

void PaperDialog::setPrintout(const std::function<Printout()>& make) {
    m_make = make;
    for (const QComboBox* box : options()->findChildren<QComboBox*>())
        connect(box, &QComboBox::currentIndexChanged, this, &PaperDialog::showPreview);
    for (const QCheckBox* box : options()->findChildren<QCheckBox*>())
        connect(box, &QCheckBox::toggled, this, &PaperDialog::showPreview);
    orderTabsByLayout({this});
    showPreview();
}

void PaperDialog::setStatus(Tone tone, const QString& status) {
    m_ui->status->setStatus(tone, status);
    m_ui->status->show();
}

void PaperDialog::showPreview() {
    const Printout printout = m_make();
    m_ui->preview->setPaint(previewOf(printout));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(printout.pageCount > 0);
    m_ui->pdfButton->setEnabled(printout.pageCount > 0);
}

} // namespace madang
