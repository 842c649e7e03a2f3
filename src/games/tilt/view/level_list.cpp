#include "games/tilt/view/level_list.h"

#include "games/tilt/view/map_painting.h"
#include "games/tilt/view/tilt_words.h"
#include "widgets/board/painting.h"
#include "widgets/page/keys.h"
#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace madang::tilt {

/// Gives the list its rows, and their names to tooltips and screen readers.
class LevelListModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void setItems(int count, std::function<LevelList::Item(int)> source) {
        itemAt = std::move(source);
        if (count == m_count)
            return; // keeps the scroll position
        beginResetModel();
        m_count = count;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const LevelList::Item item = itemAt(index.row());
        const QString text = item.solve ? item.name + '\n' + describe(*item.solve) : item.name;
        return role == Qt::DisplayRole ? text : plainToolTip(text);
    }

    std::function<LevelList::Item(int)> itemAt;
    int chosenRow = -1;

private:
    int m_count = 0;
};

namespace {

constexpr int columns = 3;

/// Paints each row as a small map.
class Thumbnails : public QStyledItemDelegate {
public:
    Thumbnails(const LevelListModel& levels, QListView* view)
        : QStyledItemDelegate(view), m_levels(levels), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return m_view->gridSize(); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const PainterScope scope(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
        const LevelList::Item item = m_levels.itemAt(index.row());
        const QRectF card = inset(option.rect, 1);
        const bool isChosen = index.row() == m_levels.chosenRow;
        if (isChosen || option.state.testFlag(QStyle::State_MouseOver))
            fillRounded(*painter, card, 8, faded(theme().accent, 0.12));
        if (option.state.testFlag(QStyle::State_HasFocus))
            outlineRounded(*painter, card, 8, theme().text, 2);
        else if (isChosen)
            outlineRounded(*painter, card, 8, theme().accent, 1.5);

        const double line = option.fontMetrics.height() * 0.85;
        paintMap(*painter, card.adjusted(5, 5, -5, -line - 1), item.map);
        const QRectF caption(card.left() + 3, card.bottom() - line - 1, card.width() - 6, line);
        if (item.captionIsStars || item.solve)
            paintStars(*painter, inset(caption, 1), item.solve);
        else
            drawLabel(*painter, caption, shortened(item.name, 12),
                      {line * 0.7, isChosen ? theme().text : theme().quiet});
    }

private:
    const LevelListModel& m_levels;
    QListView* m_view;
};

} // namespace

LevelList::LevelList(QWidget* parent) : QListView(parent), m_model(new LevelListModel(this)) {
    setModel(m_model);
    setItemDelegate(new Thumbnails(*m_model, this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setAcceptDrops(false);
    setMouseTracking(true);
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) { emit chosen(index.row()); });
}

void LevelList::setItems(int count, std::function<Item(int)> itemAt) {
    if (count != model()->rowCount())
        m_model->chosenRow = -1;
    m_model->setItems(count, std::move(itemAt));
    viewport()->update();
}

void LevelList::setChosen(int row) {
    const bool moved = m_model->chosenRow != row;
    m_model->chosenRow = row;
    if (moved && row >= 0) {
        setCurrentIndex(m_model->index(row));
        scrollTo(currentIndex());
    }
    viewport()->update();
}

void LevelList::setEmptyText(const QString& text) {
    m_emptyText = text;
    viewport()->update();
}

QSize LevelList::sizeHint() const {
    return {100, fontMetrics().height() * 3};
}

void LevelList::keyPressEvent(QKeyEvent* event) {
    if (isEnterOrSpace(*event) && currentIndex().isValid())
        emit chosen(currentIndex().row());
    else
        QListView::keyPressEvent(event);
}

void LevelList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        drawParagraph(painter, viewport()->rect(), m_emptyText, {fontMetrics().height() * 0.62, theme().quiet});
    }
}

void LevelList::resizeEvent(QResizeEvent* event) {
    // Room is always left for the scroll bar, so that the columns stay put when it comes and goes.
    const int side = (width() - verticalScrollBar()->sizeHint().width() - 1) / columns;
    setGridSize({side, std::min(side + fontMetrics().height() / 2, height())});
    QListView::resizeEvent(event);
    scrollTo(currentIndex());
}

} // namespace madang::tilt
