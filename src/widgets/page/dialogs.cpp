#include "widgets/page/dialogs.h"

#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>

namespace madang {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

} // namespace

void growWithFont(QWidget& window) {
    constexpr double usualLineHeight = 22;
    constexpr QSize roomForFrame(16, 48);
    // Not the window's own font, which hears of a new typeface only once events are processed.
    const double scale = std::max(1.0, QFontMetrics(QGuiApplication::font()).height() / usualLineHeight);
    window.resize((window.size() * scale).boundedTo(window.screen()->availableSize() - roomForFrame));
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
    auto* box = new QMessageBox(QMessageBox::NoIcon, Words::tr("Madang"), question + "\n\n" + detail,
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
