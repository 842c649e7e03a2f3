#include "games/bridge/view/paper/print_options.h"

#include "games/bridge/view/paper/hand_records.h"
#include "ui_print_options.h"
#include "widgets/documents/paper_dialog.h"
#include "widgets/page/dialogs.h"

namespace madang::bridge {
namespace {

struct PrintOptionWords {
    Q_DECLARE_TR_FUNCTIONS(PrintOptions)
};

} // namespace

void askToPrint(Page& page, const SetDocument& document, BridgePreferences& preferences, const QString& suggestedPdf) {
    auto* dialog = new PaperDialog(page, PrintOptionWords::tr("Print the boards"), suggestedPdf);
    Ui::PrintOptions form;
    form.setupUi(dialog->options());
    for (const Seat seat : allSeats)
        form.seatBox->addItem(nameOf(seat));
    form.seatBox->addItem(PrintOptionWords::tr("All four"));
    form.layoutBox->setCurrentIndex(indexOf(preferences.options().layout));
    const std::optional<Seat> printed = preferences.options().printedSeat;
    form.seatBox->setCurrentIndex(printed ? indexOf(*printed) : form.seatBox->count() - 1);
    form.redBox->setChecked(preferences.options().printsRed);
    form.tablesBox->setChecked(preferences.options().printsTables);
    const auto leaps = [](const Board& one, const Board& next) { return next.number - 1 != one.number; };
    if (std::ranges::adjacent_find(document.boards(), leaps) != document.boards().end())
        dialog->setStatus(
            Tone::Info, PrintOptionWords::tr("The boards are not numbered in order. The Edit menu can renumber them."));
    dialog->setPrintout([form, &document, &preferences] {
        Options chosen = preferences.options();
        chosen.layout = static_cast<PaperLayout>(form.layoutBox->currentIndex());
        const int seat = form.seatBox->currentIndex();
        chosen.printedSeat = seat < std::ssize(allSeats) ? std::optional(allSeats.at(seat)) : std::nullopt;
        chosen.printsTables = form.tablesBox->isChecked();
        form.tablesBox->setEnabled(chosen.layout < PaperLayout::OneSeat);
        chosen.printsRed = form.redBox->isChecked();
        form.seatBox->setVisible(chosen.layout == PaperLayout::OneSeat);
        preferences.setOptions(chosen);
        return printoutOf(document.boards(), chosen);
    });
    openDialog(dialog);
}

} // namespace madang::bridge
