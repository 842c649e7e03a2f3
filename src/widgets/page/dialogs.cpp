#include "widgets/page/dialogs.h"

#include "widgets/page/screen_room.h"
#include "widgets/style/scale.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QLayout>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>

namespace madang {
namespace {

constexpr int formsTextSize = 14;

struct DialogWords {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

} // namespace

void nameAction(QDialogButtonBox* buttons, const QString& action) {
    buttons->button(QDialogButtonBox::Ok)->setText(action);
}

void growWithFont(QWidget& window) {
    QSize size = window.size() * textSize() / formsTextSize;
    if (const QLayout* layout = window.layout(); !layout->expandingDirections().testFlag(Qt::Vertical))
        size.setHeight(layout->hasHeightForWidth() ? layout->totalHeightForWidth(size.width())
                                                   : layout->totalSizeHint().height());
    window.resize(size.boundedTo(roomFor(window)));
}

void openDialog(QDialog* dialog, const std::function<void()>& accepted) {
    if (dialog->testAttribute(Qt::WA_Resized))
        growWithFont(*dialog);
    QObject::connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    if (accepted)
        QObject::connect(dialog, &QDialog::accepted, dialog->parent(), accepted);
    dialog->open();
}

void askQuestion(QWidget* parent, const QString& question, const QString& detail, const QList<Answer>& answers) {
    // One plain text, because the box would take its informative text for markup.
    auto* box = new QMessageBox(QMessageBox::NoIcon, DialogWords::tr("Madang"), question + "\n\n" + detail,
                                QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    QPushButton* safest = nullptr;
    for (const Answer& answer : answers) {
        QPushButton* button =
            box->addButton(answer.label, answer.destructive ? QMessageBox::DestructiveRole : QMessageBox::AcceptRole);
        // Queued, so that the box has closed before the answer opens another dialog.
        QObject::connect(button, &QPushButton::clicked, parent, answer.act, Qt::QueuedConnection);
        if (!safest && !answer.destructive)
            safest = button;
    }
    box->setDefaultButton(safest ? safest : qobject_cast<QPushButton*>(box->button(QMessageBox::Cancel)));
    openDialog(box);
}

} // namespace madang
