#include "app/dialogs/help_dialog.h"

#include "app/language.h"
#include "core/storage/files.h"
#include "ui_help_dialog.h"

namespace madang {

HelpDialog::HelpDialog(QWidget* parent) : QDialog(parent), m_ui(std::make_unique<Ui::HelpDialog>()) {
    m_ui->setupUi(this);
    m_ui->text->document()->setDocumentMargin(14);
    m_ui->text->document()->setIndentWidth(22);
}

HelpDialog::~HelpDialog() = default;

void HelpDialog::setPage(const PageEntry& entry) {
    m_pageId = entry.id;
    m_ui->picture->setPaint(entry.helpPicture);
    loadText();
}

void HelpDialog::loadText() {
    const auto text = readFile(":/" + m_pageId + "/help/" + languageCodes[currentLanguage()] + ".md", mebibyte);
    m_ui->text->setMarkdown(text ? QString::fromUtf8(*text) : describe(text.error()));
}

void HelpDialog::changeEvent(QEvent* event) {
    QDialog::changeEvent(event);
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        loadText();
    }
}

} // namespace madang
