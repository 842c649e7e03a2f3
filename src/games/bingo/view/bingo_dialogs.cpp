#include "games/bingo/view/bingo_dialogs.h"

#include "games/bingo/view/bingo_words.h"
#include "ui_arrange_dialog.h"
#include "ui_bingo_options_dialog.h"
#include "widgets/page/dialogs.h"

#include <QPushButton>

namespace madang::bingo {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(BingoDialogs)
};

} // namespace

void askForOptions(QWidget* parent, Cast& cast, const Players& players, const Options& last,
                   const std::function<void(const Options&)>& use) {
    auto* dialog = new QDialog(parent);
    Ui::BingoOptionsDialog ui;
    ui.setupUi(dialog);
    ui.levelBox->setCurrentIndex(rowOf(last.level));
    ui.levelNote->setText(explain(last.level));
    ui.linesBox->setValue(last.target);
    ui.cardsBox->setCurrentIndex(last.hidden ? 1 : 0);
    ui.firstBox->setCurrentIndex(static_cast<int>(last.firstCall));
    ui.tieBox->setChecked(last.tieGoesToPlayer);
    QObject::connect(ui.levelBox, &QComboBox::currentIndexChanged, dialog,
                     [ui](int index) { ui.levelNote->setText(explain(allLevels.at(index))); });
    const QList<Character> faces = cast.charactersOf(players);
    ui.myFaceBox->setCharacter(faces[personsSeat]);
    ui.otherFaceBox->setCharacter(faces[computersSeat]);
    FaceChooser::keepApart({ui.myFaceBox, ui.otherFaceBox});
    nameAction(ui.buttons, Words::tr("Start"));
    openDialog(dialog, [ui, use, &cast, players] {
        cast.choose(players, {ui.myFaceBox->character(), ui.otherFaceBox->character()});
        use({allLevels.at(ui.levelBox->currentIndex()), ui.linesBox->value(), ui.cardsBox->currentIndex() == 1,
             static_cast<FirstCall>(ui.firstBox->currentIndex()), ui.tieBox->isChecked()});
    });
}

void askForCard(QWidget* parent, std::uint64_t seed, const std::function<void(const Card&)>& use) {
    auto* dialog = new QDialog(parent);
    Ui::ArrangeDialog ui;
    ui.setupUi(dialog);
    QPushButton* ok = ui.buttons->button(QDialogButtonBox::Ok);
    nameAction(ui.buttons, Words::tr("Use this card"));
    ok->setEnabled(false);
    QObject::connect(ui.card, &ArrangeBoard::edited, ok,
                     [ui, ok] { ok->setEnabled(ui.card->draft().card().has_value()); });
    QObject::connect(ui.clearButton, &QPushButton::clicked, dialog, [ui] {
        ui.card->setDraft({});
        ui.card->setFocus();
    });
    QObject::connect(ui.fillButton, &QPushButton::clicked, dialog, [ui, chance = Chance(seed)]() mutable {
        CardDraft filled = ui.card->draft();
        filled.fillAtRandom(chance);
        ui.card->setDraft(filled);
        ui.card->setFocus();
    });
    ui.card->setFocus();
    openDialog(dialog, [ui, use] { use(*ui.card->draft().card()); });
}

} // namespace madang::bingo
