#include "app/dialogs/statistics_dialog.h"

#include "app/dialogs/record_view.h"
#include "app/pages.h"
#include "core/words/shortened.h"
#include "ui_statistics_dialog.h"
#include "widgets/page/dialogs.h"
#include "widgets/style/scale.h"

#include <QScreen>

namespace madang {

namespace {

/// A line for each two who have met.
QString leadsAmong(const QList<PeopleAtHome::Entry>& people, const Records& records) {
    QStringList lines;
    for (int first = 0; first < people.size(); ++first) {
        for (int second = first + 1; second < people.size(); ++second) {
            std::pair one{records.winsOver(*people[first].id, *people[second].id), people[first].name};
            std::pair other{records.winsOver(*people[second].id, *people[first].id), people[second].name};
            if (one.first < other.first)
                std::swap(one, other);
            const QString line = one.first == other.first ? StatisticsDialog::tr("%1 and %2 are level, %3 to %4")
                                                          : StatisticsDialog::tr("%1 leads %2, %3 to %4");
            if (one.first > 0)
                lines << line.arg(shortened(one.second, 16), shortened(other.second, 16), QString::number(one.first),
                                  QString::number(other.first));
        }
    }
    return lines.isEmpty() ? StatisticsDialog::tr("Play each other, and who leads will show here.") : lines.join('\n');
}

} // namespace

StatisticsDialog::StatisticsDialog(Records& records, const PeopleAtHome& people, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::StatisticsDialog>()) {
    m_ui->setupUi(this);
    const bool isFamily = people.entries().size() > 1;
    m_ui->owner->setVisible(isFamily);
    m_ui->owner->setText(shortened(people.current().name, 30));
    m_ui->leads->setVisible(isFamily);
    const auto showLeads = [this, &records, &people] { m_ui->leads->setText(leadsAmong(people.entries(), records)); };
    connect(&records, &Records::changed, this, showLeads);
    showLeads();
    connect(m_ui->resetButton, &QPushButton::clicked, this, [this, &records, isFamily] {
        askQuestion(
            this, isFamily ? tr("Reset the statistics of “%1”?").arg(m_ui->owner->text()) : tr("Reset all statistics?"),
            tr("Every score and every star will be erased. This cannot be undone."),
            {{tr("&Reset"), [&records] { records.reset(records.person()); }, true}});
    });
    const int columns = std::clamp(screen()->availableSize().width() / scaled(300), 1, 3);
    records.merge(); // another copy may have played meanwhile
    for (const PageEntry& entry : allPages()) {
        if (!entry.record)
            continue;
        auto* card = new RecordView(entry, this);
        card->showRecords(records);
        connect(&records, &Records::changed, card, [card, &records] { card->showRecords(records); });
        const int place = m_ui->cards->count();
        m_ui->cards->addWidget(card, place / columns, place % columns);
    }
}

StatisticsDialog::~StatisticsDialog() = default;

} // namespace madang
