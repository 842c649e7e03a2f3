#include "games/bingo/view/dialogs/bingo_dialogs.h"

#include "games/bingo/words/bingo_words.h"
#include "ui_arrange_dialog.h"
#include "ui_class_dialog.h"
#include "ui_table_options.h"
#include "widgets/page/dialogs.h"
#include "widgets/table/table_dialog.h"

#include <QPushButton>

namespace madang::bingo {
namespace {

struct BingoDialogWords {
    Q_DECLARE_TR_FUNCTIONS(BingoDialogs)
};

bool lacksExpert(const Options& options) {
    return !expertIsExact(options.players, options.grid, options.pool) &&
           std::ranges::count(options.players, PlayedBy::Expert, &Player::playedBy) > 0;
}

} // namespace

void askForOptions(QWidget* parent, TableSession& table, const Options& last, KeptList& kept,
                   const std::function<void(const Options&)>& use) {
    auto* dialog = new TableDialog(table, parent);
    auto* form = new QWidget(dialog);
    Ui::TableOptions ui;
    ui.setupUi(form);
    ui.cardForm->setCards(last.grid, last.pool, last.target, kept);
    ui.cardsBox->setCurrentIndex(last.hidden ? 1 : 0);
    ui.aloudBox->setChecked(last.countsAloud);
    // The first row is for taking turns, and then each seat has one.
    const auto nameSeats = [=, &table](int chosenRow) {
        const SeatedPlayers seated(dialog->players(), table.cast().charactersOf(dialog->players()));
        ui.firstBox->clear();
        ui.firstBox->addItem(BingoDialogWords::tr("Take turns"));
        for (int seat = 0; seat < seated.size(); ++seat)
            ui.firstBox->addItem(seated.name(seat));
        ui.firstBox->setCurrentIndex(chosenRow <= seated.size() ? chosenRow : 1);
    };
    nameSeats(last.firstCall == FirstCall::InTurn ? 0 : 1 + last.firstSeatAt(dialog->players()));
    QObject::connect(dialog, &TableDialog::playersChanged, form, [=] { nameSeats(ui.firstBox->currentIndex()); });
    ui.cardForm->addRow({ui.firstLabel, ui.firstBox, ui.cardsLabel, ui.cardsBox});
    dialog->keepOrder();
    dialog->addOptions(form);
    const QCheckBox* tie = dialog->addHouseRule(
        BingoDialogWords::tr("House rule: people win a tie with computers"),
        BingoDialogWords::tr("Otherwise all who finish on one call share first place."), last.tieGoesToPeople);

    const auto chosen = [=] {
        const int first = ui.firstBox->currentIndex() - 1;
        const FirstCall kind = first < 0                                   ? FirstCall::InTurn
                               : dialog->players().value(first).isPerson() ? FirstCall::Player
                                                                           : FirstCall::Computer;
        return Options{dialog->players(),
                       ui.cardForm->grid(),
                       ui.cardForm->pool(),
                       ui.cardForm->target(),
                       ui.cardsBox->currentIndex() == 1,
                       ui.aloudBox->isChecked(),
                       kind,
                       tie->isChecked(),
                       first < 0 ? std::nullopt : std::optional(first)};
    };
    const auto review = [=] {
        const bool isShared = std::ranges::count_if(dialog->players(), [](const Player& player) {
                                  return player.isPerson() && !player.isGuest();
                              }) > 1;
        if (isShared)
            ui.cardsBox->setCurrentIndex(0);
        ui.cardsLabel->setVisible(!isShared);
        ui.cardsBox->setVisible(!isShared);
        ui.cardsNote->setVisible(chosen().hidden);
        const int people = peopleAmong(dialog->players());
        tie->parentWidget()->setVisible(people > 0 && people < dialog->players().size());
        ui.aloudBox->setVisible(chosen().hidden);
        ui.expertNote->setVisible(lacksExpert(chosen()));
        ui.expertNote->setStatus(Tone::Info,
                                 explainMissingExpert() + '\n' +
                                     BingoDialogWords::tr("The computer will play at the Hard level instead."));
        dialog->setOptionsComplete(ui.cardForm->isComplete());
    };
    QObject::connect(dialog, &TableDialog::playersChanged, form, review);
    QObject::connect(ui.cardForm, &CardForm::changed, form, review);
    QObject::connect(ui.cardsBox, &QComboBox::activated, form, review);
    review();
    openDialog(dialog, [chosen, use] {
        Options options = chosen();
        const PlayedBy strongest = lacksExpert(options) ? PlayedBy::Hard : PlayedBy::Expert;
        for (Player& player : options.players)
            player.playedBy = std::min(player.playedBy, strongest);
        use(options);
    });
}

void askForCard(QWidget* parent, const CardDraft& start, const Pool& pool, std::uint64_t seed,
                const std::function<void(const Card&)>& use) {
    auto* dialog = new QDialog(parent);
    Ui::ArrangeDialog ui;
    ui.setupUi(dialog);
    nameAction(ui.buttons, BingoDialogWords::tr("Use this card"));
    QObject::connect(ui.card, &ArrangeBoard::edited, dialog, [ui] {
        ui.buttons->button(QDialogButtonBox::Ok)->setEnabled(ui.card->draft().card().has_value());
        ui.refusal->hide();
    });
    QObject::connect(ui.card, &ArrangeBoard::refused, dialog, [ui, pool](const QString& typed) {
        ui.refusal->setStatus(
            Tone::Bad,
            pool.hasWords()
                ? BingoDialogWords::tr("“%1” is not in the word list.").arg(typed)
                : BingoDialogWords::tr("“%2” is not a number from 1 to %1.").arg(QString::number(pool.size()), typed));
        ui.refusal->show();
    });
    QObject::connect(ui.clearButton, &QPushButton::clicked, dialog, [ui, pool] {
        ui.card->setDraft(CardDraft(ui.card->draft().grid(), pool.size()));
        ui.card->setFocus();
    });
    QObject::connect(ui.fillButton, &QPushButton::clicked, dialog, [ui, chance = Chance(seed)]() mutable {
        CardDraft filled = ui.card->draft();
        filled.fillAtRandom(chance);
        ui.card->setDraft(filled);
        ui.card->setFocus();
    });
    ui.card->setPool(pool);
    ui.card->setDraft(start);
    ui.card->setFocus();
    openDialog(dialog, [ui, use] { use(*ui.card->draft().card()); });
}

void askForClassSet(QWidget* parent, const std::optional<ClassSet>& last, KeptList& kept, std::uint64_t seed,
                    const std::function<void(const ClassSet&)>& use) {
    auto* dialog = new QDialog(parent);
    Ui::ClassDialog ui;
    ui.setupUi(dialog);
    const CardOrder before = last ? last->order() : CardOrder{{4}};
    ui.titleEdit->setText(last ? last->title : QString());
    ui.cardForm->setCards(before.grid, last ? last->pool : Pool{30}, last ? last->target : 2, kept);
    ui.pupilsBox->setValue(before.count);
    ui.freeBox->setChecked(before.freeCentre);

    const auto order = [ui] {
        return CardOrder{ui.cardForm->grid(), ui.pupilsBox->value(),
                         ui.freeBox->isChecked() && ui.cardForm->grid().side % 2 == 1};
    };
    const auto keepsCards = [=] { return last && order() == before && ui.cardForm->pool() == last->pool; };
    const auto chosen = [=] {
        Chance chance(seed);
        const Pool pool = ui.cardForm->pool();
        return ClassSet{ui.titleEdit->text().simplified(), pool,
                        keepsCards() ? last->cards : dealClassCards(order(), pool.size(), chance),
                        ui.cardForm->target()};
    };
    const auto review = [=] {
        const QSignalBlocker quiet(ui.cardForm);
        ui.freeBox->setEnabled(ui.cardForm->grid().side % 2 == 1);
        ui.cardForm->setFreeCentre(order().freeCentre);
        nameAction(ui.buttons,
                   keepsCards() ? BingoDialogWords::tr("Keep these cards") : BingoDialogWords::tr("Make the cards"));
        ui.buttons->button(QDialogButtonBox::Ok)->setEnabled(ui.cardForm->isComplete());
        ui.estimate->setVisible(ui.cardForm->isComplete());
        if (ui.cardForm->isComplete())
            ui.estimate->setStatus(Tone::Good, describeLength(chosen()));
    };
    QObject::connect(ui.cardForm, &CardForm::changed, dialog, review);
    QObject::connect(ui.pupilsBox, &QSpinBox::valueChanged, dialog, review);
    QObject::connect(ui.freeBox, &QCheckBox::toggled, dialog, review);
    QObject::connect(ui.cardForm, &CardForm::titleFound, dialog, [ui](const QString& title) {
        if (!ui.titleEdit->isModified())
            ui.titleEdit->setText(title);
    });
    review();
    openDialog(dialog, [chosen, use] { use(chosen()); });
}

} // namespace madang::bingo
