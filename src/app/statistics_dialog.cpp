#include "app/statistics_dialog.h"

#include "app/pages.h"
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

QTreeWidgetItem* rowOf(const StarredPack& pack, const Records& records) {
    int solved = 0;
    int stars = 0;
    for (const QString& shareCode : pack.shareCodes) {
        if (const std::optional<Solve> best = records.bestSolve(shareCode)) {
            ++solved;
            stars += best->stars();
        }
    }
    const QString share("%1 / %2");
    const qsizetype levels = pack.shareCodes.size();
    return new QTreeWidgetItem({pack.name, share.arg(solved).arg(levels), "★ " + share.arg(stars).arg(3 * levels)});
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
    records.reload(); // another copy may have played meanwhile
    fillScores();
    fillStars();
}

StatisticsDialog::~StatisticsDialog() = default;

void StatisticsDialog::fillScores() {
    QFont strong;
    strong.setBold(true);
    m_ui->scores->clear();
    for (const PageEntry& entry : allPages()) {
        if (!entry.scoring)
            continue;
        QTreeWidgetItem* game = rowOf(entry.title(), m_records.scoreOf(entry.id));
        game->setFont(0, strong);
        m_ui->scores->addTopLevelItem(game);
        for (const Opponent& opponent : entry.scoring->opponents) {
            if (const Score score = m_records.scoreOf(entry.id, opponent.level); score.played() > 0)
                game->addChild(rowOf(opponent.against(), score));
        }
    }
    m_ui->scores->expandAll();
}

void StatisticsDialog::fillStars() {
    m_ui->stars->clear();
    for (const PageEntry& entry : allPages()) {
        if (!entry.scoring || !entry.scoring->packs)
            continue;
        for (const StarredPack& pack : entry.scoring->packs())
            m_ui->stars->addTopLevelItem(rowOf(pack, m_records));
    }
}

} // namespace madang
