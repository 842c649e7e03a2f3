#include "app/people/people_dialog.h"

#include "core/people/household.h"
#include "core/turns/players.h"
#include "core/words/shortened.h"
#include "ui_people_dialog.h"
#include "ui_person_row.h"
#include "widgets/page/dialogs.h"
#include "widgets/page/tab_order.h"

#include <algorithm>

namespace madang {

PeopleDialog::PeopleDialog(PeopleAtHome& people, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PeopleDialog>()) {
    m_ui->setupUi(this);
    const QList<PeopleAtHome::Entry> before = people.entries();
    for (const PeopleAtHome::Entry& entry : before)
        addRow(entry);
    connect(m_ui->addButton, &QPushButton::clicked, this, &PeopleDialog::addNewcomer);
    connect(this, &QDialog::accepted, &people, [this, &people, before] { people.apply(before, entries()); });
    review();
    m_rows.front().ui->nameEdit->setFocus();
}

PeopleDialog::~PeopleDialog() = default;

QList<PeopleAtHome::Entry> PeopleDialog::entries() const {
    QList<PeopleAtHome::Entry> all;
    for (const Row& row : m_rows)
        all.append({row.id, row.ui->nameEdit->text().simplified(), row.ui->faceBox->character()});
    return all;
}

void PeopleDialog::addRow(const PeopleAtHome::Entry& entry) {
    Row row{entry.id, new QWidget(this), std::make_unique<Ui::PersonRow>()};
    row.widget->setObjectName("row" + QString::number(m_rows.size()));
    row.ui->setupUi(row.widget);
    row.ui->faceBox->setCharacter(entry.face);
    row.ui->nameEdit->setText(entry.name);
    if (entry.id && entry.name.isEmpty())
        row.ui->nameEdit->setPlaceholderText(tr("Who has played until now"));
    connect(row.ui->nameEdit, &QLineEdit::textChanged, this, &PeopleDialog::review);
    connect(row.ui->faceBox, &QComboBox::currentIndexChanged, this, &PeopleDialog::review);
    connect(row.ui->removeButton, &QPushButton::clicked, this, [this, widget = row.widget] { askToRemove(widget); });
    m_ui->rows->addWidget(row.widget);
    row.widget->show();
    m_rows.push_back(std::move(row));
    orderTabsByLayout({this});
}

void PeopleDialog::addNewcomer() {
    QList<Character> taken;
    for (const PeopleAtHome::Entry& entry : entries())
        taken << entry.face;
    // The first few after the cat are the computers' usual faces.
    addRow({std::nullopt, {}, freeCharacter(Character::Frog, taken)});
    review();
    m_rows.back().ui->nameEdit->setFocus();
}

void PeopleDialog::askToRemove(QWidget* widget) {
    const auto remove = [this, widget] {
        std::erase_if(m_rows, [=](const Row& row) { return row.widget == widget; });
        widget->hide();
        widget->deleteLater();
        review();
    };
    const Row& row = *std::ranges::find(m_rows, widget, &Row::widget);
    if (!row.id)
        return remove();
    askQuestion(this, tr("Remove “%1”?").arg(shortened(row.ui->nameEdit->text(), 24)),
                tr("Their stars, statistics and unfinished games will be erased. Maps and other files stay."),
                {{tr("&Remove"), remove, true}});
}

void PeopleDialog::review() {
    QStringList names;
    QList<Character> faces;
    for (const PeopleAtHome::Entry& entry : entries()) {
        names << entry.name;
        faces << entry.face;
    }
    QString problem;
    bool isComplete = true;
    for (int index = 0; index < names.size() && names.size() > 1; ++index) {
        const std::optional<NameProblem> withName = problemWith(names, index);
        isComplete = isComplete && !withName;
        if (withName == NameProblem::Repeated)
            problem = tr("Two people have the same name.");
        else if (faces.count(faces[index]) > 1)
            problem = tr("Two people have the same face.");
    }
    m_ui->problem->setVisible(!isComplete || !problem.isEmpty());
    m_ui->problem->setStatus(problem.isEmpty() ? Tone::Info : Tone::Bad,
                             problem.isEmpty() ? tr("Give everyone a name.") : problem);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(isComplete && problem.isEmpty());
    m_ui->addButton->setEnabled(names.size() < Household::mostPeople);
    for (const Row& row : m_rows)
        row.ui->removeButton->setEnabled(names.size() > 1);
    if (isVisible())
        resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
}

} // namespace madang
