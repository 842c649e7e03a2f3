#include "widgets/table/table_dialog.h"

#include "core/table/next_table.h"
#include "core/table/seated_players.h"
#include "core/words/shortened.h"
#include "ui_seat_row.h"
#include "ui_table_dialog.h"
#include "widgets/page/dialogs.h"
#include "widgets/page/tab_order.h"
#include "widgets/style/scale.h"

#include <QCheckBox>
#include <QPushButton>
#include <QScreen>

namespace madang {

TableDialog::TableDialog(TableSession& table, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::TableDialog>()), m_table(table) {
    m_ui->setupUi(this);
    const SeatLimits limits = table.seating().limits();
    const Players last = table.seating().tableForNextGame();
    m_choices = {Player()};
    for (const Person& person : table.cast().people())
        m_choices.append({PlayedBy::Person, person.name});
    for (const PlayedBy level : limits.levels)
        m_choices.append({level});
    for (int seat = 0; seat < limits.mostSeats; ++seat)
        addSeat(last.value(seat, {limits.usualLevel}));
    for (const Guest& guest : table.room()->guests())
        offerGuest(guest, last);
    FaceChooser::keepApart(findChildren<FaceChooser*>());
    nameAction(m_ui->buttons, tr("Start", "a game"));
    orderTabsByLayout({this});
    m_ui->countBox->setRange(limits.leastSeats, limits.mostSeats);
    m_ui->countLabel->setVisible(limits.leastSeats < limits.mostSeats);
    m_ui->countBox->setVisible(limits.leastSeats < limits.mostSeats);
    m_ui->countBox->setValue(static_cast<int>(last.size()));
    connect(table.room(), &Room::changed, this, &TableDialog::seatLatecomers);
    connect(m_ui->countBox, &QSpinBox::valueChanged, this, &TableDialog::reseat);
    reseat();
}

TableDialog::~TableDialog() = default;

void TableDialog::addSeat(const Player& player) {
    Seat seat{new QWidget(this), std::make_unique<Ui::SeatRow>(), {}};
    seat.widget->setObjectName("seat" + QString::number(m_seats.size()));
    seat.ui->setupUi(seat.widget);
    m_ui->seatsLayout->addWidget(seat.widget);
    for (const Player& choice : std::as_const(m_choices))
        seat.ui->controlBox->addItem(!choice.isPerson()      ? tr("Computer: %1").arg(nameOf(choice.playedBy))
                                     : choice.name.isEmpty() ? nameOf(choice.playedBy)
                                                             : shortened(choice.name, 16));
    const std::optional<Person> known = personNamed(m_table.cast().people(), player.name);
    const qsizetype row = m_choices.indexOf(Player{player.playedBy, known ? known->name : QString()});
    seat.ui->controlBox->setCurrentIndex(static_cast<int>(std::max<qsizetype>(0, row)));
    if (!player.name.isEmpty() && !player.isGuest() && !known)
        seat.typed = player.name;

    connect(seat.ui->faceBox, &QComboBox::currentIndexChanged, this, &TableDialog::review, Qt::QueuedConnection);
    connect(seat.ui->faceBox, &QComboBox::activated, this, [this] { m_facesAreChosen = true; });
    connect(seat.ui->controlBox, &QComboBox::currentIndexChanged, this, &TableDialog::reseat);
    connect(seat.ui->nameEdit, &QLineEdit::textEdited, this, [this, index = m_seats.size()](const QString& text) {
        m_seats[index].typed = text;
        review();
    });
    m_seats.push_back(std::move(seat));
}

/// Adds them to every seat's box, and chooses them where they sit at that table.
void TableDialog::offerGuest(const Guest& guest, const Players& table) {
    const std::optional<int> place = seatOfGuest(table, guest.id);
    m_guests << guest;
    m_guestPlayers << (place ? table[*place] : guest.asPlayer());
    for (int index = 0; index < std::ssize(m_seats); ++index) {
        QComboBox& box = *m_seats[index].ui->controlBox;
        const QSignalBlocker quiet(box);
        box.addItem(tr("Phone: %1").arg(shortened(guest.name, 12)));
        if (index == place)
            box.setCurrentIndex(box.count() - 1);
    }
}

void TableDialog::seatLatecomers() {
    for (const Guest& guest : m_table.room()->guests()) {
        if (std::ranges::count(m_guests, guest.id, &Guest::id) > 0)
            continue;
        // The seats that the host has filled stay as they are, and whoever was left out stays out.
        const Players chosen = players();
        QList<Guest> wanted = m_guests;
        wanted.removeIf([&](const Guest& other) { return !seatOfGuest(chosen, other.id); });
        const Players table = nextTable(chosen, wanted << guest, m_table.seating().limits());
        offerGuest(guest, table);
        m_ui->countBox->setValue(static_cast<int>(table.size()));
        reseat();
    }
}

const QCheckBox* TableDialog::addHouseRule(const QString& title, const QString& explanation, bool on) {
    auto* rule = new QWidget(this);
    auto* box = new QCheckBox(title, rule);
    box->setChecked(on);
    auto* note = new QuietLabel(rule);
    note->setText(explanation);
    note->setContentsMargins(23, 0, 0, 6);
    auto* column = new QVBoxLayout(rule);
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addWidget(box);
    column->addWidget(note);
    m_ui->rulesLayout->addWidget(rule);
    orderTabsByLayout({this});
    return box;
}

Players TableDialog::players() const {
    Players chosen = firstPlayers(m_ui->countBox->value());
    for (int index = 0; index < chosen.size(); ++index) {
        if (chosen[index].isGuest())
            chosen[index].face = m_seats[index].ui->faceBox->character();
    }
    return m_table.cast().withPresentNames(chosen);
}

Players TableDialog::firstPlayers(qsizetype count) const {
    Players chosen;
    for (int index = 0; index < count; ++index) {
        const Seat& seat = m_seats[index];
        const int row = seat.ui->controlBox->currentIndex();
        if (row >= m_choices.size()) {
            chosen.append(m_guestPlayers[row - m_choices.size()]);
            continue;
        }
        chosen.append(m_choices[row]);
        if (takesName(seat))
            chosen.last().name = seat.typed.value_or("").simplified();
    }
    return numbered(chosen);
}

bool TableDialog::takesName(const Seat& seat) {
    return seat.ui->controlBox->currentIndex() == 0;
}

QList<Character> TableDialog::characters() const {
    QList<Character> faces;
    for (int index = 0; index < m_ui->countBox->value(); ++index)
        faces.append(m_seats[index].ui->faceBox->character());
    return faces;
}

void TableDialog::accept() {
    m_table.cast().choose(players(), characters());
    m_table.noteChosenTable(players(), m_guests);
    QDialog::accept();
}

void TableDialog::setVisible(bool visible) {
    if (visible)
        fitContent();
    QDialog::setVisible(visible);
}

void TableDialog::fitContent() {
    layout()->activate();
    m_ui->content->layout()->invalidate();
    const QLayout& content = *m_ui->content->layout();
    const int wanted = content.hasHeightForWidth() ? content.totalHeightForWidth(m_ui->scroller->width())
                                                   : content.totalSizeHint().height();
    // From the hints, because after a resize the scroller has its new height only later.
    const int rest = layout()->sizeHint().height() - m_ui->scroller->sizeHint().height();
    resize(width(), std::min(rest + wanted + 2, screen()->availableSize().height() * 9 / 10));
    // It grows downwards, and Start must stay on the screen.
    if (const int beyond = geometry().bottom() + scaled(16) - screen()->availableGeometry().bottom();
        isVisible() && beyond > 0)
        move(pos() - QPoint(0, beyond));
}

/// A face belongs to its player and not to a row. If it stayed behind, it would change hands on the other tabs too.
void TableDialog::reseat() {
    if (!m_facesAreChosen) {
        const QList<Character> seated = m_table.cast().charactersOf(firstPlayers(m_ui->countBox->value()));
        QList<Character> spare = m_table.cast().charactersOf(firstPlayers(std::ssize(m_seats)));
        spare.removeIf([&](Character face) { return seated.contains(face); });
        for (int index = 0; index < std::ssize(m_seats); ++index)
            m_seats[index].ui->faceBox->setCharacter((seated + spare)[index]);
    }
    review();
}

void TableDialog::review() {
    const Players chosen = players();
    QStringList names;
    for (int index = 0; index < chosen.size(); ++index)
        names << (takesName(m_seats[index]) && m_seats[index].typed ? *m_seats[index].typed
                  : !chosen[index].name.isEmpty()                   ? chosen[index].name
                                                                    : SeatedPlayers(chosen, characters()).name(index));

    bool good = true;
    for (int index = 0; index < std::ssize(m_seats); ++index) {
        const Seat& seat = m_seats[index];
        seat.widget->setVisible(index < chosen.size());
        if (index >= chosen.size())
            continue;
        if (seat.ui->nameEdit->text() != names[index])
            seat.ui->nameEdit->setText(names[index]);
        seat.ui->nameEdit->setEnabled(takesName(seat));
        const std::optional<NameProblem> problem = chosen[index].isPerson() ? problemWith(names, index) : std::nullopt;
        seat.ui->problem->setVisible(problem.has_value());
        seat.ui->problem->setStatus(Tone::Bad, problem == NameProblem::Empty ? tr("Enter a name.")
                                                                             : tr("Another player has this name."));
        good = good && !problem;
    }
    m_namesAreGood = good;
    setOptionsComplete(true);
    emit playersChanged();
}

void TableDialog::addOptions(QWidget* form) {
    m_ui->rulesLayout->addWidget(form);
}

void TableDialog::keepOrder(const QString& note) {
    m_ui->orderNote->setText(note);
}

void TableDialog::setOptionsComplete(bool complete) {
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(m_namesAreGood && complete);
    if (isVisible())
        fitContent();
}

} // namespace madang
