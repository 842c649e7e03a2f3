#include "games/bingo/view/panel/opponent_box.h"

#include "games/bingo/words/bingo_words.h"
#include "ui_opponent_box.h"

#include <QEvent>

namespace madang::bingo {

OpponentBox::OpponentBox(QWidget* parent) : Well(parent), m_ui(std::make_unique<Ui::OpponentBox>()) {
    m_ui->setupUi(this);
    connect(m_ui->levelBox, &QComboBox::activated, this, [this](int row) { emit levelChosen(allLevels.at(row)); });
}

OpponentBox::~OpponentBox() = default;

void OpponentBox::showLevel(PlayedBy level, bool isDuel) {
    m_ui->levelBox->setCurrentIndex(static_cast<int>(std::ranges::find(allLevels, level) - allLevels.begin()));
    m_ui->levelNote->setText(explain(level));
    m_ui->scoreLabel->setVisible(isDuel);
}

void OpponentBox::showScore(const Score& score) {
    m_ui->scoreLabel->setText(tr("Won %1 · drawn %2 · lost %3").arg(score.won).arg(score.drawn).arg(score.lost));
}

void OpponentBox::changeEvent(QEvent* event) {
    Well::changeEvent(event);
    if (event->type() == QEvent::LanguageChange)
        m_ui->retranslateUi(this);
}

} // namespace madang::bingo
