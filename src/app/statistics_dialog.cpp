#include "app/statistics_dialog.h"

#include "app/pages.h"
#include "core/turns/players.h"
#include "ui_statistics_dialog.h"
#include "widgets/page/dialogs.h"

#include <QHeaderView>

namespace madang {
namespace {

QTreeWidgetItem* rowOf(const QString& name, const Score& score) {
    QStringList cells{name};
    for (const int figure :
         {score.played(), score.won, score.drawn, score.lost, score.streak, score.bestStreak, score.helped})
        cells << QLocale().toString(figure);
    return new QTreeWidgetItem(cells);
}

QTreeWidgetItem* rowOf(const PackProgress& pack) {
    const QString share("%1 / %2");
    return new QTreeWidgetItem(
        {pack.name, share.arg(pack.solved).arg(pack.levels), "★ " + share.arg(pack.stars).arg(3 * pack.levels)});
}

} // namespace

StatisticsDialog::StatisticsDialog(Records& records, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::StatisticsDialog>()), m_records(records) {
    m_ui->setupUi(this);
    for (QTreeWidget* table : {m_ui->scores, m_ui->stars})
        table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(m_ui->resetButton, &QPushButton::clicked, this, [this] {
        askQuestion(this, tr("Reset all statistics?"),
                    tr("Every score and every star will be erased. This cannot be undone."),
                    {{tr("&Reset"), [this] { m_records.reset(); }, true}});
    });
    connect(&records, &Records::changed, this, &StatisticsDialog::fillScores);
    connect(&records, &Records::changed, this, &StatisticsDialog::fillStars);
    records.merge(); // another copy may have played meanwhile
    fillScores();
    fillStars();
}

StatisticsDialog::~StatisticsDialog() = default;

void StatisticsDialog::fillScores() {
    const std::array levels{
        std::pair(PlayedBy::Easy, tr("Against Easy")), std::pair(PlayedBy::Normal, tr("Against Normal")),
        std::pair(PlayedBy::Hard, tr("Against Hard")), std::pair(PlayedBy::Expert, tr("Against Expert"))};
    QFont strong;
    strong.setBold(true);
    m_ui->scores->clear();
    for (const PageEntry& entry : allPages()) {
        if (!entry.scoring)
            continue;
        QTreeWidgetItem* game = rowOf(entry.title(), m_records.scoreOf(entry.id));
        game->setFont(0, strong);
        m_ui->scores->addTopLevelItem(game);
        for (const auto& [level, against] : levels) {
            if (const Score score = m_records.scoreOf(entry.id, playedByNames[level]);
                entry.scoring->byLevel && score.played() > 0)
                game->addChild(rowOf(against, score));
        }
    }
    m_ui->scores->expandAll();
}

void StatisticsDialog::fillStars() {
    m_ui->stars->clear();
    for (const PageEntry& entry : allPages()) {
        if (!entry.scoring || !entry.scoring->packs)
            continue;
        for (const PackProgress& pack : entry.scoring->packs(m_records))
            m_ui->stars->addTopLevelItem(rowOf(pack));
    }
}

} // namespace madang
