#include "widgets/table/table_dialog.h"

#include "ui_seat_row.h"
#include "ui_table_dialog.h"
#include "widgets/page/tab_order.h"

#include <QCheckBox>
#include <QPushButton>

namespace madang {

TableDialog::TableDialog(const Players& last, int mostSeats, Computers computers, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::TableDialog>()) {
    m_ui->setupUi(this);
    const bool levels = computers == Computers::HaveLevels;
    m_choices = levels ? QList{PlayedBy::Person, PlayedBy::Easy, PlayedBy::Normal, PlayedBy::Expert}
                       : QList{PlayedBy::Person, PlayedBy::Expert};
    for (int seat = 0; seat < mostSeats; ++seat)
        addSeat(last.value(seat, {levels ? PlayedBy::Normal : PlayedBy::Expert}));
    orderTabsByLayout(*this);
    resize(width(), mostSeats > 4 ? 540 : 420);
    m_ui->countBox->setMaximum(mostSeats);
    m_ui->countBox->setValue(static_cast<int>(last.size()));
    connect(m_ui->countBox, &QSpinBox::valueChanged, this, &TableDialog::review);
    review();
}

TableDialog::~TableDialog() = default;

void TableDialog::addSeat(const Player& player) {
    Seat seat{new QWidget(this), std::make_unique<Ui::SeatRow>(), {}};
    seat.widget->setObjectName("seat" + QString::number(m_seats.size()));
    seat.ui->setupUi(seat.widget);
    m_ui->seatsLayout->addWidget(seat.widget);
    seat.ui->controlBox->addItems(m_choices.size() > 2 ? QStringList{tr("Person"), tr("Computer: Easy"),
                                                                     tr("Computer: Normal"), tr("Computer: Expert")}
                                                       : QStringList{tr("Person"), tr("Computer")});
    seat.ui->controlBox->setCurrentIndex(static_cast<int>(std::max<qsizetype>(0, m_choices.indexOf(player.playedBy))));
    if (!player.name.isEmpty())
        seat.typed = player.name;

    connect(seat.ui->controlBox, &QComboBox::currentIndexChanged, this, &TableDialog::review);
    connect(seat.ui->nameEdit, &QLineEdit::textEdited, this, [this, index = m_seats.size()](const QString& text) {
        m_seats[index].typed = text;
        review();
    });
    m_seats.push_back(std::move(seat));
}

const QCheckBox* TableDialog::addHouseRule(const QString& title, const QString& explanation, bool on) {
    auto* box = new QCheckBox(title, this);
    box->setChecked(on);
    auto* note = new QuietLabel(this);
    note->setText(explanation);
    note->setContentsMargins(23, 0, 0, 6);
    m_ui->rulesLayout->addWidget(box);
    m_ui->rulesLayout->addWidget(note);
    orderTabsByLayout(*this);
    return box;
}

Players TableDialog::players() const {
    Players chosen;
    for (int index = 0; index < m_ui->countBox->value(); ++index) {
        const Seat& seat = m_seats[index];
        const PlayedBy playedBy = m_choices[seat.ui->controlBox->currentIndex()];
        chosen.append({playedBy, playedBy == PlayedBy::Person ? seat.typed.value_or("").simplified() : QString()});
    }
    return numbered(chosen);
}

void TableDialog::review() {
    const Players chosen = players();
    QStringList names;
    for (int index = 0; index < chosen.size(); ++index)
        names << (chosen[index].isPerson() && m_seats[index].typed ? *m_seats[index].typed : nameOf(chosen, index));

    bool good = true;
    for (int index = 0; index < std::ssize(m_seats); ++index) {
        const Seat& seat = m_seats[index];
        seat.widget->setVisible(index < chosen.size());
        if (index >= chosen.size())
            continue;
        if (seat.ui->nameEdit->text() != names[index])
            seat.ui->nameEdit->setText(names[index]);
        seat.ui->nameEdit->setEnabled(chosen[index].isPerson());
        const std::optional<NameProblem> problem = chosen[index].isPerson() ? problemWith(names, index) : std::nullopt;
        seat.ui->problem->setVisible(problem.has_value());
        seat.ui->problem->setStatus(Tone::Bad, problem == NameProblem::Empty ? tr("Enter a name.")
                                                                             : tr("Another player has this name."));
        good = good && !problem;
    }
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(good);
}

} // namespace madang
