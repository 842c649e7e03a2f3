#include "games/bridge/view/condition_form.h"

#include "games/bridge/model/cards/board_words.h"
#include "ui_condition_form.h"

#include <QRegularExpressionValidator>

namespace madang::bridge {
namespace {

/// The conditions for a well-known kind of hand.
struct Preset {
    QString name;
    Condition condition;
};

Condition withSuit(Range points, Suit suit, Range length, int mostInOthers) {
    Condition condition{points};
    condition.lengths.fill({0, mostInOthers});
    condition.lengths[indexOf(suit)] = length;
    return condition;
}

QList<Preset> presets() {
    return {{ConditionForm::tr("Any hand"), {}},
            {ConditionForm::tr("1NT opening"), {.points = {15, 17}, .balanced = true}},
            {ConditionForm::tr("Weak 1NT opening"), {.points = {12, 14}, .balanced = true}},
            {ConditionForm::tr("2NT opening"), {.points = {20, 21}, .balanced = true}},
            {ConditionForm::tr("Strong 2♣"), {.points = {22, mostPoints}}},
            {ConditionForm::tr("1♠ opening"), withSuit({12, 21}, Suit::Spades, {5, handSize}, 5)},
            {ConditionForm::tr("1♥ opening"), withSuit({12, 21}, Suit::Hearts, {5, handSize}, 4)},
            {ConditionForm::tr("Weak 2♠"), withSuit({6, 10}, Suit::Spades, {6, 6}, 3)},
            {ConditionForm::tr("Weak 2♥"), withSuit({6, 10}, Suit::Hearts, {6, 6}, 3)},
            {ConditionForm::tr("Weak 2♦"), withSuit({6, 10}, Suit::Diamonds, {6, 6}, 3)}};
}

} // namespace

ConditionForm::ConditionForm(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::ConditionForm>()) {
    m_ui->setupUi(this);
    m_points = {m_ui->pointsLow, m_ui->pointsHigh};
    m_lengths = {{{m_ui->spadesLow, m_ui->spadesHigh},
                  {m_ui->heartsLow, m_ui->heartsHigh},
                  {m_ui->diamondsLow, m_ui->diamondsHigh},
                  {m_ui->clubsLow, m_ui->clubsHigh}}};
    m_cards = {m_ui->spadesCards, m_ui->heartsCards, m_ui->diamondsCards, m_ui->clubsCards};

    watch(m_points, m_ui->pointsLabel->text());
    const auto* ranks = new QRegularExpressionValidator(
        QRegularExpression("(10|[AKQJT2-9 ])*", QRegularExpression::CaseInsensitiveOption), this);
    for (const Suit suit : allSuits) {
        QLineEdit* cards = m_cards.at(indexOf(suit));
        watch(m_lengths.at(indexOf(suit)), nameOf(suit));
        cards->setValidator(ranks);
        cards->setInputMethodHints(Qt::ImhLatinOnly);
        cards->setAccessibleName(tr("%1 that it must hold").arg(nameOf(suit)));
        connect(cards, &QLineEdit::textChanged, this, &ConditionForm::noteChange);
    }
    for (const Preset& preset : presets())
        m_ui->presetBox->addItem(preset.name);
    m_ui->presetBox->setPlaceholderText(tr("Custom"));
    connect(m_ui->presetBox, &QComboBox::activated, this,
            [this](int index) { setCondition(presets().at(index).condition); });
    connect(m_ui->balancedBox, &QCheckBox::toggled, this, &ConditionForm::noteChange);
}

ConditionForm::~ConditionForm() = default;

void ConditionForm::watch(RangeBoxes boxes, const QString& name) {
    boxes.low->setAccessibleName(tr("%1, at least").arg(name));
    boxes.high->setAccessibleName(tr("%1, at most").arg(name));
    // Each end pushes the other along, but only once a number has been typed in full.
    for (QSpinBox* box : {boxes.low, boxes.high}) {
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, [this, boxes, box](int value) {
            if (boxes.low->value() > boxes.high->value())
                (box == boxes.low ? boxes.high : boxes.low)->setValue(value);
            noteChange();
        });
    }
}

Condition ConditionForm::condition() const {
    Condition entered{.points = {m_points.low->value(), m_points.high->value()},
                      .balanced = m_ui->balancedBox->isChecked()};
    for (int suit = 0; suit < 4; ++suit) {
        entered.lengths.at(suit) = {m_lengths.at(suit).low->value(), m_lengths.at(suit).high->value()};
        entered.cards |= readCards(QString(letterOf(allSuits.at(suit)) + m_cards.at(suit)->text())).cards;
    }
    return entered;
}

void ConditionForm::setCondition(const Condition& condition) {
    const auto fill = [](RangeBoxes boxes, Range range) {
        boxes.low->setValue(range.low);
        boxes.high->setValue(range.high);
    };
    m_filling = true;
    fill(m_points, condition.points);
    m_ui->balancedBox->setChecked(condition.balanced);
    for (int suit = 0; suit < 4; ++suit) {
        fill(m_lengths.at(suit), condition.lengths.at(suit));
        m_cards.at(suit)->setText(textOf(condition.cards.holding(allSuits.at(suit)), Notation::Symbols).remove('-'));
    }
    m_filling = false;
    noteChange();
}

void ConditionForm::noteChange() {
    if (m_filling)
        return;
    const QList<Preset> known = presets();
    const auto match = std::ranges::find(known, condition(), &Preset::condition);
    m_ui->presetBox->setCurrentIndex(match == known.end() ? -1 : static_cast<int>(match - known.begin()));
    emit changed();
}

} // namespace madang::bridge
