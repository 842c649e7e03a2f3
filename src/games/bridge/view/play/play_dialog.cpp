#include "games/bridge/view/play/play_dialog.h"

#include "games/bridge/model/dealing/conditions.h"
#include "games/bridge/model/play/minibridge.h"
#include "games/bridge/words/board_words.h"
#include "games/bridge/words/play_words.h"
#include "ui_play_dialog.h"
#include "widgets/page/dialogs.h"
#include <QButtonGroup>
#include <QDialog>

namespace madang::bridge {

namespace {

struct PlayDialogWords {
    Q_DECLARE_TR_FUNCTIONS(PlayDialog)
};

Contract chosenContract(const Ui::PlayDialog& form) {
    return {form.levelBox->value(), allStrains.at(form.strainBox->currentIndex()),
            allSeats.at(form.declarerBox->currentIndex()), static_cast<Doubling>(form.doublingBox->currentIndex())};
}

void showContract(const Ui::PlayDialog& form, const Contract& contract) {
    form.levelBox->setValue(contract.level);
    form.strainBox->setCurrentIndex(indexOf(contract.strain));
    form.declarerBox->setCurrentIndex(indexOf(contract.declarer));
    form.doublingBox->setCurrentIndex(indexOf(contract.doubling));
}

/// The board's own contracts fill in the boxes, and any other that is put there is the person's own.
void offerContracts(const Ui::PlayDialog& form, const Board& board) {
    for (const Strain strain : allStrains)
        form.strainBox->addItem(signOf(strain, Notation::Symbols));
    for (const Seat seat : allSeats)
        form.declarerBox->addItem(nameOf(seat));
    QList<Contract> known;
    const auto offer = [&](const QString& label, const Contract& contract) {
        known << contract;
        form.sourceBox->addItem(label.arg(textOf(contract, Notation::Symbols)));
    };
    if (board.record.contract)
        offer(PlayDialogWords::tr("As it was played: %1"), *board.record.contract);
    for (const ParContract& par : board.analysis.value_or(Analysis()).contracts)
        offer(PlayDialogWords::tr("Par: %1"), par.contract(board.deal));
    form.sourceBox->addItem(PlayDialogWords::tr("My own choice"));
    showContract(form, usualContract(board));

    QObject::connect(form.sourceBox, &QComboBox::activated, form.sourceBox, [form, known](int index) {
        showContract(form, known.value(index, chosenContract(form)));
        form.sourceBox->setCurrentIndex(index);
    });
    const auto nameSource = [form, known] {
        form.sourceBox->setCurrentIndex(
            static_cast<int>(std::ranges::find(known, chosenContract(form)) - known.begin()));
    };
    QObject::connect(form.levelBox, &QSpinBox::valueChanged, form.sourceBox, nameSource);
    for (const QComboBox* box : {form.strainBox, form.doublingBox, form.declarerBox})
        QObject::connect(box, &QComboBox::currentIndexChanged, form.sourceBox, nameSource);
}

} // namespace

void askHowToPlay(PlayGame& game, const Board& board, std::optional<int> placeInSet, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    Ui::PlayDialog form;
    form.setupUi(dialog);
    nameAction(form.buttons, PlayDialogWords::tr("Start", "a game"));
    offerContracts(form, board);
    if (game.board().deal == board.deal && game.board().record.contract)
        showContract(form, *game.board().record.contract);
    form.roleBox->setCurrentIndex(indexOf(game.options().role));
    form.strengthBox->addItem(nameOf(PlayedBy::Easy));
    if (game.hasSolver())
        form.strengthBox->addItem(nameOf(PlayedBy::Expert));
    form.strengthBox->setCurrentIndex(game.hasSolver() && game.options().level == PlayedBy::Expert ? 1 : 0);
    form.missingLabel->setStatus(Tone::Info, describeMissingSolver());
    form.missingLabel->setVisible(!game.hasSolver());

    auto* modes = new QButtonGroup(dialog);
    modes->addButton(form.minibridgeButton, indexOf(Mode::Minibridge));
    modes->addButton(form.duplicateButton, indexOf(Mode::Duplicate));
    modes->addButton(form.exploreButton, indexOf(Mode::Explore));
    QObject::connect(modes, &QButtonGroup::idToggled, dialog, [form] {
        for (QWidget* box :
             QWidgetList{form.sourceBox, form.levelBox, form.strainBox, form.doublingBox, form.declarerBox})
            box->setEnabled(!form.minibridgeButton->isChecked());
        for (QWidget* box : {form.roleBox, form.strengthBox})
            box->setEnabled(!form.exploreButton->isChecked());
    });
    modes->button(indexOf(game.options().mode))->setChecked(true);
    modes->checkedButton()->setFocus();

    openDialog(dialog, [&game, form, modes, board, placeInSet] {
        game.play(board, placeInSet,
                  {static_cast<Mode>(modes->checkedId()), static_cast<Role>(form.roleBox->currentIndex()),
                   form.strengthBox->currentIndex() == 0 ? PlayedBy::Easy : PlayedBy::Expert},
                  chosenContract(form));
    });
}

} // namespace madang::bridge
