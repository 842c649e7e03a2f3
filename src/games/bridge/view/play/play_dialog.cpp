#include "games/bridge/view/play/play_dialog.h"

#include "games/bridge/model/dealing/conditions.h"
#include "games/bridge/model/play/minibridge.h"
#include "games/bridge/words/board_words.h"
#include "games/bridge/words/coach_words.h"
#include "games/bridge/words/play_words.h"
#include "ui_play_dialog.h"
#include "widgets/page/dialogs.h"
#include <QButtonGroup>
#include <QDialog>

namespace madang::bridge {

namespace {

constexpr std::array waysOfModes{Way::Minibridge, Way::AnyContract, Way::Explore, Way::Bridge, Way::Practice};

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
    QList<Contract> known;
    const auto offer = [&](const QString& label, const Contract& contract) {
        known << contract;
        form.sourceBox->addItem(label.arg(textOf(contract, Notation::Symbols)));
    };
    if (board.record.contract)
        offer(PlayDialog::tr("As it was played: %1"), *board.record.contract);
    for (const ParContract& par : board.analysis.value_or(Analysis()).contracts)
        offer(PlayDialog::tr("Par: %1"), par.contract(board.deal));
    form.sourceBox->addItem(PlayDialog::tr("My own choice"));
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

PlayDialog::PlayDialog(const PlayGame& game, const std::optional<Board>& board, std::optional<Way> suggested,
                       QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PlayDialog>()), m_ways(new QButtonGroup(this)) {
    const Ui::PlayDialog& form = *m_ui;
    m_ui->setupUi(this);
    nameAction(form.buttons, tr("Start", "a game"));
    for (const Strain strain : allStrains)
        form.strainBox->addItem(signOf(strain, Notation::Symbols));
    for (const Seat seat : allSeats)
        form.declarerBox->addItem(nameOf(seat));
    if (board)
        offerContracts(form, *board);
    if (board && game.board().deal == board->deal && game.homeView().contract)
        showContract(form, *game.homeView().contract);
    for (const int length : matchLengths)
        form.lengthBox->addItem(tr("%n board(s)", nullptr, length));
    for (int topic = 0; topic <= indexOf(PracticeTopic::Doubles); ++topic)
        form.topicBox->addItem(BridgeCoach::nameOf(static_cast<PracticeTopic>(topic)));
    for (const PlayedBy level : game.seatLimits().levels)
        form.strengthBox->addItem(nameOf(level));

    const PlayOptions& last = game.options();
    form.topicBox->setCurrentIndex(indexOf(last.topic));
    form.roleBox->setCurrentIndex(indexOf(last.role));
    form.strengthBox->setCurrentIndex(game.hasSolver() && last.level == PlayedBy::Expert ? 1 : 0);
    form.partnerBox->setChecked(last.playsForPartner);
    form.missingLabel->setStatus(Tone::Info, describeMissingSolver());
    form.missingLabel->setVisible(!game.hasSolver());

    for (QAbstractButton* button : {form.minibridgeButton, form.bridgeButton, form.matchButton, form.practiceButton,
                                    form.duplicateButton, form.exploreButton})
        m_ways->addButton(button, static_cast<int>(m_ways->buttons().size()));
    for (QWidget* part : QWidgetList{form.duplicateButton, form.duplicateNote, form.exploreButton, form.exploreNote})
        part->setVisible(board.has_value());
    const Way lastWay = game.match() ? Way::Match : waysOfModes.at(indexOf(last.mode));
    const Way first = suggested.value_or(board || lastWay < Way::AnyContract ? lastWay : Way::Bridge);
    m_ways->button(indexOf(first))->setChecked(true);
    m_ways->checkedButton()->setFocus();
    connect(m_ways, &QButtonGroup::idToggled, this, &PlayDialog::showChoices);
    showChoices();
}

PlayDialog::~PlayDialog() = default;

Way PlayDialog::way() const {
    return static_cast<Way>(m_ways->checkedId());
}

void PlayDialog::showChoices() {
    const auto showIf = [](bool wanted, const QWidgetList& parts) {
        for (QWidget* part : parts)
            part->setVisible(wanted);
    };
    const Ui::PlayDialog& form = *m_ui;
    showIf(way() == Way::Match, {form.lengthLabel, form.lengthBox});
    showIf(way() == Way::Practice, {form.topicLabel, form.topicBox});
    showIf(way() >= Way::AnyContract, {form.sourceLabel, form.sourceBox, form.contractRow});
    showIf(way() == Way::Minibridge || way() == Way::AnyContract, {form.roleLabel, form.roleBox});
    showIf(way() != Way::Practice && way() != Way::Explore, {form.strengthLabel, form.strengthBox});
    showIf(way() == Way::Bridge || way() == Way::Match, {form.partnerBox});
}

PlayDialog::Request PlayDialog::request() const {
    const Mode mode = way() == Way::Match
                          ? Mode::Bridge
                          : static_cast<Mode>(std::ranges::find(waysOfModes, way()) - waysOfModes.begin());
    return {{mode, static_cast<Role>(m_ui->roleBox->currentIndex()),
             m_ui->strengthBox->currentIndex() == 0 ? PlayedBy::Easy : PlayedBy::Expert, m_ui->partnerBox->isChecked(),
             static_cast<PracticeTopic>(m_ui->topicBox->currentIndex())},
            chosenContract(*m_ui),
            way() == Way::Match ? std::optional(matchLengths.at(m_ui->lengthBox->currentIndex())) : std::nullopt};
}

} // namespace madang::bridge
