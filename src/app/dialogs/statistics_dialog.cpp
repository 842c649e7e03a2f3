#include "app/dialogs/statistics_dialog.h"

#include "app/dialogs/record_view.h"
#include "app/pages.h"
#include "ui_statistics_dialog.h"
#include "widgets/page/dialogs.h"
#include "widgets/style/scale.h"

#include <QScreen>

namespace madang {

StatisticsDialog::StatisticsDialog(Records& records, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::StatisticsDialog>()) {
    m_ui->setupUi(this);
    connect(m_ui->resetButton, &QPushButton::clicked, this, [this, &records] {
        askQuestion(this, tr("Reset all statistics?"),
                    tr("Every score and every star will be erased. This cannot be undone."),
                    {{tr("&Reset"), [&records] { records.reset(); }, true}});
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
