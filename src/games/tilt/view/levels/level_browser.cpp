#include "games/tilt/view/levels/level_browser.h"

#include "core/words/shortened.h"
#include "games/tilt/view/tilt_colours.h"
#include "games/tilt/words/tilt_words.h"
#include "ui_level_browser.h"
#include "widgets/style/scale.h"

#include <QEvent>

namespace madang::tilt {

LevelBrowser::LevelBrowser(const Shelf& shelf, const StarBook& stars, QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::LevelBrowser>()), m_shelf(shelf), m_stars(stars) {
    m_ui->setupUi(this);
    m_ui->yard->setLighting(colours::lighting);
    m_ui->side->setBackgroundRole(QPalette::Base);
    m_ui->side->setAutoFillBackground(true);
    setFocusProxy(m_ui->allLevels);
    followScale(this, [this] {
        m_ui->side->setFixedWidth(scaled(276));
        m_ui->sideColumn->setContentsMargins(QMargins() + scaled(14));
    });

    connect(&shelf, &Shelf::changed, this, &LevelBrowser::showPacks);
    connect(&stars, &StarBook::changed, this, &LevelBrowser::showPacks);
    connect(&m_lengths, &LengthBook::learned, this, [this] { m_ui->allLevels->viewport()->update(); });
    connect(m_ui->packs, &QListWidget::currentRowChanged, this,
            [this](int row) { showPack(m_shelf.packs().value(row)); });
    connect(m_ui->packs, &QListWidget::activated, this, [this] { setFocus(); });
    connect(m_ui->allLevels, &LevelList::chosen, this, [this](int row) { emit chosen(m_shown.puzzles.at(row)); });
    connect(m_ui->continueButton, &QPushButton::clicked, this,
            [this] { emit chosen(m_shown.puzzles.at(*rowToContinue())); });
    connect(m_ui->randomButton, &QPushButton::clicked, this, &LevelBrowser::randomWanted);
    connect(m_ui->leaveButton, &QPushButton::clicked, this, &LevelBrowser::left);
}

LevelBrowser::~LevelBrowser() = default;

void LevelBrowser::turnTo(const Puzzle& playing) {
    m_playing = playing;
    showPack(m_shelf.packOf(playing).value_or(m_shelf.shipped(shippedPacks.front())));
    showPacks();
}

void LevelBrowser::showPacks() {
    if (isHidden())
        return;
    const QList<LevelPack> packs = m_shelf.packs();
    QList<PackList::Row> rows;
    int current = 0;
    for (const LevelPack& pack : packs) {
        if (pack.kind == m_shown.kind && pack.file == m_shown.file)
            current = static_cast<int>(rows.size());
        rows.append({nameOf(pack), m_stars.progressIn(pack.puzzles).solved, static_cast<int>(pack.puzzles.size()),
                     rows.size() == std::ssize(shippedPacks) ? nameOf(Pack::MyMaps) : QString()});
    }
    m_ui->packs->setRows(rows, current);
    m_ui->noMapsNote->setVisible(rows.size() == std::ssize(shippedPacks));
    m_shown = packs[current];
    showLevels();
}

void LevelBrowser::showPack(const LevelPack& pack) {
    m_shown = pack;
    m_ui->allLevels->setItems(0, {}); // so that the new pack starts at its top
    m_ui->allLevels->scrollToTop();
    showLevels();
    const int first = m_shown.rowOf(m_playing).value_or(0);
    m_ui->allLevels->setCurrentIndex(m_ui->allLevels->model()->index(first, 0));
}

void LevelBrowser::showLevels() {
    m_ui->packTitle->setText(shortened(nameOf(m_shown), 24));
    m_ui->packStars->setText(
        m_shown.fault
            ? QString()
            : QString("★ %1 / %2").arg(m_stars.progressIn(m_shown.puzzles).stars).arg(3 * m_shown.puzzles.size()));
    m_ui->allLevels->setEmptyText(
        m_shown.fault ? tr("“%1” cannot be read. %2").arg(m_shown.file, describe(*m_shown.fault)) : QString());
    m_ui->allLevels->setItems(static_cast<int>(m_shown.puzzles.size()), [this](int row) {
        const Puzzle& puzzle = m_shown.puzzles.at(row);
        const Remark remark = remarkOn(puzzle.level.map, m_lengths);
        return LevelList::Item{puzzle.level.map, labelOf(puzzle), remark.text, remark.isFault,
                               m_stars.bestOf(puzzle.level.map)};
    });
    m_ui->allLevels->setChosen(m_shown.rowOf(m_playing));

    const std::optional<int> next = rowToContinue();
    m_ui->continueButton->setVisible(next.has_value());
    m_ui->continueButton->setText(tr("Continue: level %1").arg(next.value_or(0) + 1));
}

/// The level in play if it is unsolved, or else the first that is. In a finished pack, the first of all.
std::optional<int> LevelBrowser::rowToContinue() const {
    if (const std::optional<int> playing = m_shown.rowOf(m_playing); playing && !m_stars.bestOf(m_playing.level.map))
        return playing;
    std::optional<int> first;
    for (int row = 0; row < m_shown.puzzles.size(); ++row) {
        const Map& map = m_shown.puzzles[row].level.map;
        if (!flawOf(map) && !m_stars.bestOf(map))
            return row;
        if (!flawOf(map) && !first)
            first = row;
    }
    return first;
}

void LevelBrowser::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        showPacks();
    }
}

} // namespace madang::tilt
