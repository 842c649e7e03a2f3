#include "games/bridge/view/auction/auction_dialog.h"

#include "games/bridge/model/bidding/bidding.h"
#include "games/bridge/model/cards/notation.h"
#include "games/bridge/model/dealing/conditions.h"
#include "games/bridge/model/formats/text_diagram.h"
#include "ui_auction_dialog.h"
#include "widgets/page/dialogs.h"

#include <QDialog>

namespace madang::bridge {

namespace {

struct AuctionDialogWords {
    Q_DECLARE_TR_FUNCTIONS(AuctionDialog)
};

QDialog* makeAuctionDialog(Ui::AuctionDialog& form, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    form.setupUi(dialog);
    nameAction(form.buttons, AuctionDialogWords::tr("Apply"));
    QObject::connect(form.backButton, &QPushButton::clicked, form.editor, &AuctionEditor::takeBack);
    QObject::connect(form.clearButton, &QPushButton::clicked, form.editor, [form] { form.editor->setCalls({}); });
    form.editor->setFocus();
    return dialog;
}

std::optional<Contract> enteredContract(const Ui::AuctionDialog& form) {
    const Contract contract{form.levelBox->value(), allStrains.at(form.strainBox->currentIndex()),
                            allSeats.at(form.declarerBox->currentIndex()),
                            static_cast<Doubling>(form.doublingBox->currentIndex())};
    return contract.level > 0 ? std::optional(contract) : std::nullopt;
}

void enterContract(const Ui::AuctionDialog& form, const std::optional<Contract>& contract) {
    const Contract shown = contract.value_or(Contract{0});
    form.strainBox->setCurrentIndex(indexOf(shown.strain));
    form.doublingBox->setCurrentIndex(indexOf(shown.doubling));
    form.declarerBox->setCurrentIndex(indexOf(shown.declarer));
    form.levelBox->setValue(shown.level);
}

std::optional<Card> enteredLead(const Ui::AuctionDialog& form) {
    return Card::named(form.leadBox->currentData().toString());
}

void offerLeads(const Ui::AuctionDialog& form, const Deal& deal, std::optional<Card> chosen) {
    const std::optional<Contract> contract = enteredContract(form);
    form.leadBox->clear();
    form.leadBox->addItem("—");
    for (const Card card : cardsOf(contract ? deal[clockwise(contract->declarer, 1)] : Hand()))
        form.leadBox->addItem(textOf(card, Notation::Symbols), card.name());
    form.leadBox->setCurrentIndex(std::max(0, chosen ? form.leadBox->findData(chosen->name()) : 0));
    form.leadBox->setEnabled(contract.has_value());
}

} // namespace

void askForFirstCalls(const HeardAuction& soFar, QWidget* parent, const std::function<void(const Auction&)>& use) {
    Ui::AuctionDialog form;
    QDialog* dialog = makeAuctionDialog(form, parent);
    form.outcomeRow->hide();
    form.finishButton->hide();
    form.editor->begin(soFar, {});
    openDialog(dialog, [form, use] { use(form.editor->calls()); });
}

void askForAuction(SetDocument& document, const NoteMaker& noteOn, QWidget* parent) {
    const Board board = *document.board();
    Ui::AuctionDialog form;
    QDialog* dialog = makeAuctionDialog(form, parent);
    dialog->setWindowTitle(titleOf(board));
    for (const Strain strain : allStrains)
        form.strainBox->addItem(signOf(strain, Notation::Symbols));
    for (const Seat seat : allSeats)
        form.declarerBox->addItem(nameOf(seat));
    form.doublingBox->addItems({"—", "X", "XX"});

    Auction legal;
    for (qsizetype index = 0; index < board.record.auction.size() && isLegal(legal, board.record.auction[index]);
         ++index)
        legal << board.record.auction[index];
    form.editor->begin({board.dealer, board.vulnerability, legal}, board.deal);
    enterContract(form, isFinished(legal) ? contractOf(legal, board.dealer) : board.record.contract);
    offerLeads(form, board.deal, board.record.play.isEmpty() ? std::nullopt : std::optional(board.record.play.first()));
    form.contractBoxes->setEnabled(!isFinished(legal));

    QObject::connect(form.editor, &AuctionEditor::changed, dialog, [form, board] {
        const bool isOver = isFinished(form.editor->calls());
        if (isOver || !form.contractBoxes->isEnabled())
            enterContract(form, contractOf(form.editor->calls(), board.dealer));
        form.contractBoxes->setEnabled(!isOver);
    });
    const auto followContract = [form, board] { offerLeads(form, board.deal, enteredLead(form)); };
    QObject::connect(form.levelBox, &QSpinBox::valueChanged, dialog, followContract);
    QObject::connect(form.declarerBox, &QComboBox::currentIndexChanged, dialog, followContract);
    QObject::connect(form.finishButton, &QPushButton::clicked, dialog,
                     [form, board] { form.editor->setCalls(finishAuction(board, form.editor->calls())); });
    openDialog(dialog, [form, &document, noteOn, deal = board.deal] {
        // The file may have been read again meanwhile.
        if (document.board() && document.board()->deal == deal)
            document.rewriteBoard([&](Board& edited) {
                setAuction(edited, form.editor->calls(), enteredContract(form), enteredLead(form), noteOn);
            });
    });
}

} // namespace madang::bridge
