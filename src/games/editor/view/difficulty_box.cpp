#include "games/editor/view/difficulty_box.h"

#include "ui_difficulty_box.h"

#include <QEvent>

namespace madang::editor {

DifficultyBox::DifficultyBox(QWidget* parent) : Well(parent), m_ui(std::make_unique<Ui::DifficultyBox>()) {
    m_ui->setupUi(this);
    m_ui->variants->setShape(tilt::LevelList::Shape::Choices);
    connect(m_ui->fewestBox, &QSpinBox::valueChanged, this, [this](int fewest) {
        m_ui->mostBox->setValue(std::max(fewest, m_ui->mostBox->value()));
        search();
    });
    connect(m_ui->mostBox, &QSpinBox::valueChanged, this, [this](int most) {
        m_ui->fewestBox->setValue(std::min(most, m_ui->fewestBox->value()));
        search();
    });
    connect(m_ui->keepBox, &QCheckBox::toggled, this, &DifficultyBox::search);
    connect(m_ui->longestBox, &QCheckBox::toggled, this, [this](bool longest) {
        m_ui->fewestBox->setEnabled(!longest);
        m_ui->mostBox->setEnabled(!longest);
        search();
    });
    connect(m_ui->freeButton, &QPushButton::clicked, m_ui->keepBox, &QCheckBox::toggle);
    connect(&m_finder, &VariantFinder::learned, this, &DifficultyBox::showVariants);
    connect(m_ui->variants, &tilt::LevelList::chosen, this, [this](int row) {
        const tilt::Map map = m_finder.variants().at(row).map; // a copy, since taking it starts another search
        emit chosen(map);
    });
}

DifficultyBox::~DifficultyBox() = default;

void DifficultyBox::askForLongest() {
    m_ui->longestBox->setChecked(true);
}

void DifficultyBox::suggestFrom(int moves) {
    m_ui->longestBox->setChecked(false);
    m_ui->fewestBox->setValue(moves + 3);
    m_ui->mostBox->setValue(moves + 6);
}

void DifficultyBox::showMap(const tilt::Map& map) {
    m_map = map;
    search();
}

void DifficultyBox::search() {
    if (isVisible() && !tilt::flawOf(m_map))
        m_finder.find(m_map, {{m_ui->fewestBox->value(), m_ui->mostBox->value()},
                              !m_ui->keepBox->isChecked(),
                              m_ui->longestBox->isChecked()});
    else
        m_finder.clear();
    showVariants();
}

void DifficultyBox::showVariants() {
    const QList<tilt::Variant> found = m_finder.variants();
    const bool isFruitless = found.isEmpty() && !m_finder.isSearching();
    m_ui->variants->setItems(static_cast<int>(found.size()), [found](int row) {
        const tilt::Variant& variant = found[row];
        return tilt::LevelList::Item{.map = variant.map,
                                     .label = tr("%n move(s)", nullptr, variant.moves),
                                     .note = tr("%n change(s)", nullptr, static_cast<int>(variant.changedCells.size())),
                                     .markedCells = variant.changedCells};
    });
    m_ui->variants->setEmptyText(tr("Searching…"));
    m_ui->variants->setVisible(!isFruitless);
    m_ui->noneLabel->setVisible(isFruitless);
    m_ui->noneLabel->setText(m_ui->keepBox->isChecked()
                                 ? tr("No such map was found by changing only walls.")
                                 : tr("No such map was found. Try another range, or a larger board."));
    m_ui->freeButton->setVisible(isFruitless && m_ui->keepBox->isChecked());
}

void DifficultyBox::changeEvent(QEvent* event) {
    Well::changeEvent(event);
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        showVariants();
    }
}

void DifficultyBox::showEvent(QShowEvent*) {
    search();
}

void DifficultyBox::hideEvent(QHideEvent*) {
    m_finder.clear();
    m_ui->variants->setItems(0, {});
}

} // namespace madang::editor
