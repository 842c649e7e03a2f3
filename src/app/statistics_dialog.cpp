#include "app/statistics_dialog.h"

#include "app/pages.h"
#include "tilt/model/packs.h"
#include "ui_statistics_dialog.h"
#include "widgets/dialogs.h"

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
    const QList<std::pair<QString, QString>> levels{{"easy", tr("Against Easy")},
                                                    {"normal", tr("Against Normal")},
                                                    {"hard", tr("Against Hard")},
                                                    {"expert", tr("Against Expert")}};
    QFont strong;
    strong.setBold(true);
    m_ui->scores->clear();
    for (const PageEntry& entry : allPages()) {
        if (entry.scoring == Scoring::None)
            continue;
        QTreeWidgetItem* game = rowOf(entry.title(), m_records.scoreOf(entry.id));
        game->setFont(0, strong);
        m_ui->scores->addTopLevelItem(game);
        for (const auto& [level, name] : levels) {
            if (const Score score = m_records.scoreOf(entry.id, level);
                entry.scoring == Scoring::ByLevel && score.played() > 0)
                game->addChild(rowOf(name, score));
        }
    }
    m_ui->scores->expandAll();
}

void StatisticsDialog::fillStars() {
    m_ui->stars->clear();
    for (const tilt::Pack pack : tilt::shippedPacks) {
        const QList<tilt::Puzzle> puzzles = tilt::shippedPuzzles(pack);
        int solved = 0;
        int stars = 0;
        for (const tilt::Puzzle& puzzle : puzzles) {
            const std::optional<Solve> best = m_records.bestSolve(puzzle.level.map.shareCode());
            solved += best ? 1 : 0;
            stars += best ? best->stars() : 0;
        }
        const QString share("%1 / %2");
        m_ui->stars->addTopLevelItem(new QTreeWidgetItem(
            {nameOf(pack), share.arg(solved).arg(puzzles.size()), "★ " + share.arg(stars).arg(3 * puzzles.size())}));
    }
}

} // namespace madang
