#include "games/bingo/view/classroom/pupils_dialog.h"

#include "games/bingo/words/check_words.h"
#include "ui_pupils_dialog.h"

namespace madang::bingo {

PupilsDialog::PupilsDialog(const Classroom& classroom, const ClassSession& session, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PupilsDialog>()), m_classroom(classroom), m_session(session) {
    m_ui->setupUi(this);
    m_ui->pupils->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&session, &Session::changed, this, &PupilsDialog::showPupils);
    showPupils();
}

PupilsDialog::~PupilsDialog() = default;

void PupilsDialog::showPupils() {
    QTreeWidget& list = *m_ui->pupils;
    int row = 0;
    for (const Guest& pupil : m_session.room().guests()) {
        const std::optional<int> seat = m_classroom.seatOf(pupil.id);
        if (!seat)
            continue;
        const PupilView view = m_classroom.viewAt(*seat);
        QTreeWidgetItem* item = row < list.topLevelItemCount() ? list.topLevelItem(row) : new QTreeWidgetItem(&list);
        item->setText(0, pupil.isAway ? tr("%1 (away)").arg(pupil.name) : pupil.name);
        item->setText(1, QString::number(view.own.number));
        item->setText(2, describeNearness(view));
        ++row;
    }
    while (list.topLevelItemCount() > row)
        delete list.topLevelItem(row);
    const std::optional<Stumbles> stumbles = m_classroom.stumbles();
    m_ui->stumbles->setStatus(Tone::Info,
                              stumbles ? describe(*stumbles, m_classroom.set()->pool)
                                       : tr("After the round, this says which words were missed or marked wrongly."));
}

} // namespace madang::bingo
