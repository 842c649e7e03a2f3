#include "games/bridge/view/set/pattern_row.h"

#include "games/bridge/model/dealing/briefs/brief_text.h"
#include "games/bridge/model/dealing/briefs/recipes.h"
#include "widgets/style/scale.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

namespace madang::bridge {
namespace {

enum Column { Points, FirstSuit, Major = FirstSuit + 4, Minor, Balanced, Good, Cards };

constexpr std::array rangeNames{"points", "spades", "hearts", "diamonds", "clubs", "major", "minor"};

/// People also write 15–17, 15~17 and full-width digits.
QString plainly(const QLineEdit& field) {
    static const QRegularExpression dash("[–—~〜]");
    return field.text().normalized(QString::NormalizationForm_KC).remove(' ').replace(dash, "-");
}

} // namespace

QStringList PatternRow::headings() {
    return {tr("Points"),   "♠", "♥", "♦", "♣", tr("A major"), tr("A minor"), tr("Balanced"), tr("Good suit"),
            tr("Must hold")};
}

PatternRow::PatternRow(Holder holder, Place place, QWidget* form) : QObject(form), m_holder(holder) {
    const QString suffix = holderNames[holder] + (place == Place::First ? "" : "Else");
    m_widgets << makeName(place, form);
    for (int column = Points; column < Balanced; ++column) {
        const bool isSuit = column >= FirstSuit && column < Major;
        m_ranges << addField(rangeNames.at(column) + suffix,
                             isSuit ? nameOf(allSuits.at(column - FirstSuit)) : headings()[column], form);
        m_ranges.last()->setMaxLength(9);
        m_ranges.last()->setAlignment(Qt::AlignCenter);
    }
    m_balanced = new QCheckBox(form);
    m_balanced->setObjectName("balanced" + suffix);
    m_balanced->setAccessibleName(nameOf(holder) + ", " + headings()[Balanced]);
    m_balanced->setVisible(!isPair(holder));
    m_widgets << m_balanced;
    connect(m_balanced, &QCheckBox::toggled, this, &PatternRow::changed);
    m_good = new QComboBox(form);
    m_good->setObjectName("good" + suffix);
    m_good->setAccessibleName(nameOf(holder) + ", " + headings()[Good]);
    m_good->addItems(QStringList{QString()} + headings().mid(FirstSuit, allSuits.size()));
    m_widgets << m_good;
    connect(m_good, &QComboBox::currentIndexChanged, this, &PatternRow::changed);

    m_cards = addField("cards" + suffix, headings()[Cards], form);
    m_cards->setMaxLength(60);
    m_cards->setPlaceholderText("♠.♥.♦.♣");

    auto* button = new QToolButton(form);
    button->setText(place == Place::First ? tr("Or…") : tr("Remove"));
    button->setObjectName("or" + suffix);
    button->setAccessibleDescription(nameOf(holder));
    m_widgets << button;
    connect(button, &QToolButton::clicked, this,
            place == Place::First ? &PatternRow::alternativeRequested : &PatternRow::removalRequested);
}

PatternRow::~PatternRow() = default;

QLineEdit* PatternRow::addField(const QString& name, const QString& heading, QWidget* form) {
    auto* field = new QLineEdit(form);
    field->setObjectName(name);
    field->setAccessibleName(nameOf(m_holder) + ", " + heading);
    field->setInputMethodHints(Qt::ImhLatinOnly);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setMinimumWidth(scaled(24));
    connect(field, &QLineEdit::textChanged, this, &PatternRow::changed);
    m_widgets << field;
    return field;
}

/// A seat's name opens a menu of well-known hands.
QWidget* PatternRow::makeName(Place place, QWidget* form) {
    const QString name = place == Place::First ? nameOf(m_holder) : tr("or else");
    if (isPair(m_holder)) {
        auto* label = new QLabel(name, form);
        label->setAlignment(Qt::AlignCenter);
        return label;
    }
    auto* button = new QPushButton(name, form);
    button->setObjectName("hands" + holderNames[m_holder]);
    button->setAutoDefault(false);
    button->setMenu(new QMenu(button));
    for (const HandRecipe& hand : handRecipes())
        button->menu()->addAction(hand.name, this, [this, hand] { setPattern(hand.pattern); });
    return button;
}

void PatternRow::setPattern(const Pattern& pattern) {
    const auto fill = [this](int column, Range range, int most) {
        m_ranges[column]->setText(range == Range{0, most} ? QString() : textOf(range, most));
    };
    QSignalBlocker quiet(this);
    fill(Points, pattern.plain.points, Pattern::anyFor(m_holder).plain.points.high);
    for (int suit = 0; suit < 4; ++suit)
        fill(FirstSuit + suit, pattern.plain.lengths.at(suit), handSize);
    fill(Major, pattern.majors.value(0, {0, handSize}), handSize);
    fill(Minor, pattern.minors.value(0, {0, handSize}), handSize);
    m_balanced->setChecked(pattern.plain.balanced);
    m_good->setCurrentIndex(static_cast<int>(std::ranges::find(pattern.good, true) - pattern.good.begin() + 1) %
                            m_good->count());
    m_cards->setText(cardsText(pattern));
    quiet.unblock();
    emit changed();
}

std::pair<Pattern, QString> PatternRow::read() const {
    Pattern entered = Pattern::anyFor(m_holder);
    QString problem;
    for (int column = Points; column < Balanced; ++column) {
        const QString text = plainly(*m_ranges[column]);
        const std::optional<Range> range =
            Range::fromText(text, column == Points ? entered.plain.points.high : handSize);
        if (!range && !text.isEmpty())
            problem = tr("%1: write a number such as 7, a range such as 15-17, or 22+.")
                          .arg(m_ranges[column]->accessibleName());
        else if (range && column == Points)
            entered.plain.points = *range;
        else if (range && column < Major)
            entered.plain.lengths.at(column - FirstSuit) = *range;
        else if (range)
            (column == Major ? entered.majors : entered.minors) << *range;
    }
    entered.plain.balanced = m_balanced->isChecked();
    if (m_good->currentIndex() > 0)
        entered.good.at(m_good->currentIndex() - 1) = true;
    const bool cardsAdded = addCards(entered, plainly(*m_cards));
    if (!cardsAdded)
        problem = tr("%1: write each card once, with a dot between the suits, such as AK.Qxx..2")
                      .arg(m_cards->accessibleName());
    return {entered, problem};
}

} // namespace madang::bridge
