#include "games/bingo/view/dialogs/reading_form.h"

#include "core/words/shortened.h"
#include "games/bingo/view/dialogs/list_preview.h"
#include "ui_reading_form.h"

#include <QAbstractItemView>

#include <algorithm>

namespace madang::bingo {
namespace {

/// Offers each column with its first text. `neither` stands for noColumn.
void offerColumns(QComboBox& box, const WordList& list, const QString& neither, int chosen) {
    box.clear();
    const QStringList first = list.table.rows.value(list.layout.firstRow).cells;
    for (int column = 0; column < std::clamp(list.table.columnCount, 1, mostColumnsShown); ++column) {
        const QString number = QString::number(column + 1);
        const QString example = shortened(first.value(column), 16);
        box.addItem(example.isEmpty() ? ReadingForm::tr("Column %1").arg(number)
                                      : ReadingForm::tr("Column %1: %2").arg(number, example),
                    column);
    }
    box.addItem(neither, noColumn);
    box.setCurrentIndex(box.findData(chosen));
    box.view()->setMinimumWidth(box.view()->sizeHintForColumn(0));
}

} // namespace

ReadingForm::ReadingForm(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::ReadingForm>()) {
    m_ui->setupUi(this);
    // In the order of Separator.
    m_ui->separatorBox->addItems({tr("None", "separator"), tr("Tab"), tr("Semicolon ;"), tr("Bar |"), tr("Comma ,"),
                                  tr("Dash -"), tr("Chinese comma ，"), tr("Colon :"), tr("Space", "separator")});
    connect(m_ui->separatorBox, &QComboBox::activated, this, [this](int row) {
        // Another separator makes other columns.
        emit chosen({static_cast<Separator>(row), m_choices.skippedRows});
    });
    connect(m_ui->firstRowBox, &QSpinBox::valueChanged, this, [this](int row) {
        m_choices.skippedRows = row - 1;
        emit chosen(m_choices);
    });
    connect(m_ui->wordColumnBox, &QComboBox::activated, this, [this] {
        const int column = m_ui->wordColumnBox->currentData().toInt();
        // Whoever takes the clues for the words wants the two swapped.
        if (column != noColumn && column == m_ui->clueColumnBox->currentData())
            m_choices.clueColumn = m_wordColumn;
        m_choices.wordColumn = column;
        emit chosen(m_choices);
    });
    connect(m_ui->clueColumnBox, &QComboBox::activated, this, [this] {
        m_choices.clueColumn = m_ui->clueColumnBox->currentData().toInt();
        emit chosen(m_choices);
    });
}

ReadingForm::~ReadingForm() = default;

void ReadingForm::showReading(const WordList& list, const ListChoices& choices) {
    m_choices = choices;
    m_wordColumn = list.layout.wordColumn;
    m_ui->separatorBox->setCurrentIndex(static_cast<int>(list.table.separator));
    const QSignalBlocker quiet(m_ui->firstRowBox);
    m_ui->firstRowBox->setMaximum(std::max(static_cast<int>(list.table.rows.size()), list.layout.firstRow + 1));
    m_ui->firstRowBox->setValue(list.layout.firstRow + 1);
    offerColumns(*m_ui->wordColumnBox, list, tr("Every cell"), m_wordColumn);
    offerColumns(*m_ui->clueColumnBox, list, tr("No clues"), list.layout.clueColumn);
    if (m_wordColumn != noColumn)
        m_ui->clueColumnBox->removeItem(m_ui->clueColumnBox->findData(m_wordColumn));
    m_ui->clueColumnBox->setEnabled(m_wordColumn != noColumn && list.table.columnCount > 1);
}

QString ReadingForm::explain(const ListNotice& notice) {
    using Kind = ListNotice::Kind;
    switch (notice.kind) {
    case Kind::TopRows:
    case Kind::LikelyHeading: return tr("%1 (change under “First row”)").arg(describe(notice));
    case Kind::AnkiColumns:
    case Kind::EmptyColumns:
    case Kind::WordsElsewhere:
    case Kind::RowNumbers:
    case Kind::CountingWords:
    case Kind::UnreadColumns:
    case Kind::RowsWithoutWord: return tr("%1 (change under “Words”)").arg(describe(notice));
    case Kind::Thousands: return tr("%1 (change under “Separator”)").arg(describe(notice));
    case Kind::AnkiLines:
    case Kind::Repeats: break;
    }
    return shortened(describe(notice), 90);
}

} // namespace madang::bingo
