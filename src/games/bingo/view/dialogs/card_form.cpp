#include "games/bingo/view/dialogs/card_form.h"

#include "games/bingo/view/dialogs/word_list_dialog.h"
#include "ui_card_form.h"
#include "widgets/page/dialogs.h"

namespace madang::bingo {
namespace {

constexpr int wordsRow = 1;

} // namespace

CardForm::CardForm(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::CardForm>()) {
    m_ui->setupUi(this);
    for (int side = narrowestSide; side <= widestSide; ++side)
        m_ui->sizeBox->addItem(QString("%1 × %1").arg(side));
    connect(m_ui->sizeBox, &QComboBox::currentIndexChanged, this, [this] {
        // Numbers that just filled the old card just fill the new one.
        const bool justFilled = m_ui->topBox->value() == m_ui->topBox->minimum();
        m_ui->topBox->setMinimum(grid().cellCount());
        if (justFilled)
            m_ui->topBox->setValue(grid().cellCount());
        review();
    });
    connect(m_ui->poolBox, &QComboBox::activated, this, [this](int row) {
        if (row == wordsRow && m_words.isEmpty())
            askForWords();
        review();
    });
    connect(m_ui->wordsButton, &QPushButton::clicked, this, &CardForm::askForWords);
    connect(m_ui->topBox, &QSpinBox::valueChanged, this, &CardForm::changed);
    connect(m_ui->linesBox, &QSpinBox::valueChanged, this, &CardForm::changed);
}

CardForm::~CardForm() = default;

void CardForm::addRow(const std::array<QWidget*, 4>& widgets) {
    const int row = m_ui->form->rowCount();
    for (int column = 0; column < std::ssize(widgets); ++column)
        m_ui->form->addWidget(widgets.at(column), row, column);
}

void CardForm::setCards(Grid grid, const Pool& pool, int target, KeptList& kept) {
    m_kept = &kept;
    m_words = pool.words;
    m_ui->poolBox->setCurrentIndex(pool.hasWords() ? wordsRow : 0);
    m_ui->sizeBox->setCurrentIndex(grid.side - narrowestSide);
    m_ui->topBox->setValue(pool.top);
    review();
    m_ui->linesBox->setValue(target);
}

void CardForm::setFreeCentre(bool on) {
    m_freeCentre = on;
    review();
}

Grid CardForm::grid() const {
    return {narrowestSide + m_ui->sizeBox->currentIndex()};
}

Pool CardForm::pool() const {
    if (m_ui->poolBox->currentIndex() != wordsRow)
        return {m_ui->topBox->value()};
    return {m_words.isEmpty() ? 0 : mostCells, m_words};
}

int CardForm::target() const {
    return m_ui->linesBox->value();
}

void CardForm::askForWords() {
    auto* dialog = new WordListDialog(m_words, needed(), *m_kept, this);
    openDialog(dialog, [this, dialog] {
        m_words = dialog->entries();
        if (!dialog->title().isEmpty())
            emit titleFound(dialog->title());
        review();
    });
}

void CardForm::review() {
    const bool usesWords = m_ui->poolBox->currentIndex() == wordsRow;
    m_ui->topBox->setVisible(!usesWords);
    m_ui->wordsButton->setVisible(usesWords);
    m_ui->wordsButton->setText(tr("%n word(s)…", nullptr, static_cast<int>(m_words.size())));
    m_ui->linesBox->setMaximum(grid().side);
    m_ui->shortage->setVisible(!isComplete());
    m_ui->shortage->setStatus(Tone::Bad,
                              tr("Add %n more word(s), or choose a smaller card.", nullptr, needed() - pool().size()));
    emit changed();
}

} // namespace madang::bingo
