#include "games/bridge/view/set/details_dialog.h"

#include "games/bridge/model/set/board_edits.h"
#include "games/bridge/words/board_words.h"
#include "ui_details_dialog.h"
#include "widgets/page/dialogs.h"

#include <QDate>
#include <QPushButton>

namespace madang::bridge {
namespace {

struct DetailsDialogWords {
    Q_DECLARE_TR_FUNCTIONS(DetailsDialog)
};

/// As PBN has it, from a year, a month and a day with anything between them.
std::optional<QString> dateIn(QString text) {
    static const QRegularExpression gap(R"(\D+)");
    const QDate date = QDate::fromString(text.replace(gap, " ").trimmed(), "yyyy M d");
    return date.isValid() ? std::optional(date.toString("yyyy.MM.dd")) : std::nullopt;
}

} // namespace

void askForDetails(SetDocument& document, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    Ui::DetailsDialog ui;
    ui.setupUi(dialog);
    const Board before = *document.board();
    dialog->setWindowTitle(titleOf(before));
    nameAction(ui.buttons, DetailsDialogWords::tr("Apply"));
    for (const Seat seat : allSeats) {
        ui.dealerBox->addItem(nameOf(seat));
        ui.vulnerabilityBox->addItem(nameOf(static_cast<Vulnerability>(indexOf(seat))));
    }
    ui.dealerBox->setCurrentIndex(indexOf(before.dealer));
    ui.vulnerabilityBox->setCurrentIndex(indexOf(before.vulnerability));
    ui.noteEdit->setPlainText(before.record.note);
    ui.noteEdit->document()->setModified(false);
    ui.eventEdit->setMaxLength(INT_MAX);
    ui.eventEdit->setText(before.occasion.event);
    ui.dateEdit->setText(before.occasion.date);
    ui.status->setStatus(Tone::Bad,
                         DetailsDialogWords::tr("Write the date as year, month and day, such as 2026.12.25."));
    ui.status->hide();
    QObject::connect(ui.dateEdit, &QLineEdit::textEdited, dialog, [ui](const QString& text) {
        const bool isGood = text.trimmed().isEmpty() || dateIn(text);
        ui.status->setVisible(!isGood);
        ui.buttons->button(QDialogButtonBox::Ok)->setEnabled(isGood);
    });

    // Only what was touched is written, so the other boards keep an event or a date of their own.
    openDialog(dialog, [ui, &document] {
        const int current = document.currentIndex();
        const bool forAll = ui.allBox->isChecked();
        const QString event = ui.eventEdit->text().trimmed();
        const QString date = dateIn(ui.dateEdit->text()).value_or("");
        if (!document.board())
            return;
        document.editBoards(
            forAll ? 0 : current, forAll ? document.boardCount() - 1 : current, [&](Board& board, int index) {
                if (ui.eventEdit->isModified())
                    board.occasion.event = event;
                if (ui.dateEdit->isModified())
                    board.occasion.date = date;
                if (index != current)
                    return;
                setDealer(board, allSeats.at(ui.dealerBox->currentIndex()));
                setVulnerability(board, static_cast<Vulnerability>(ui.vulnerabilityBox->currentIndex()));
                if (ui.noteEdit->document()->isModified())
                    board.record.note = ui.noteEdit->toPlainText().trimmed();
            });
    });
}

} // namespace madang::bridge
