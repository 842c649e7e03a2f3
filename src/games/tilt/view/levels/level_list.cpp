#include "games/tilt/view/levels/level_list.h"

#include "core/words/shortened.h"
#include "games/tilt/view/map_painting.h"
#include "games/tilt/words/tilt_words.h"
#include "widgets/board/painting.h"
#include "widgets/board/sprite.h"
#include "widgets/page/keys.h"
#include "widgets/style/labels.h"
#include "widgets/style/scale.h"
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
        chosenRow.reset();
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const LevelList::Item item = itemAt(index.row());
        QStringList lines{item.label, item.note, item.solve ? describe(*item.solve) : QString()};
        lines.removeAll(QString());
        return role == Qt::DisplayRole ? lines.join('\n') : plainToolTip(lines.join('\n'));
    }

    std::function<LevelList::Item(int)> itemAt;
    std::optional<int> chosenRow;
    LevelList::Shape shape = LevelList::Shape::Grid;

private:
    int m_count = 0;
};

namespace {

using Shape = LevelList::Shape;

bool isInPanel(Shape shape) {
    return shape == Shape::Trio || shape == Shape::Choices;
}

/// Paints each row as a card: a small map, and two lines under it.
class Thumbnails : public QStyledItemDelegate {
public:
    Thumbnails(const LevelListModel& levels, QListView* view)
        : QStyledItemDelegate(view), m_levels(levels), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return m_view->gridSize(); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const PainterScope scope(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
        const LevelList::Item item = m_levels.itemAt(index.row());
        const QRectF card = inset(option.rect, isInPanel(m_levels.shape) ? 1 : scaled(6));
        paintCard(*painter, card, option.state, index.row() == m_levels.chosenRow);

        const int rim = scaled(m_levels.shape == Shape::Choices ? 4 : 9);
        const QRectF inner = card.adjusted(rim, rim, -rim, -scaled(5));
        const double line = scaled(19);
        const QRectF picture = inner.adjusted(0, 0, 0, -2 * line - scaled(3));
        if (item.map) {
            drawSprite(*painter, picture, "map " + item.map->shareCode(),
                       [&](QPainter& target) { paintMap(target, picture, *item.map); });
            paintMarks(*painter, picture, *item.map, item.markedCells);
        } else {
            drawLabel(*painter, picture, "+", {picture.height() * 0.7, theme().accent});
        }
        paintWords(*painter, {inner.left(), inner.bottom() - 2 * line, inner.width(), line}, item);
    }

private:
    void paintCard(QPainter& painter, const QRectF& card, QStyle::State state, bool isChosen) const {
        const double radius = scaled(12);
        if (!isInPanel(m_levels.shape)) {
            fillRounded(painter, card.translated(0, scaled(2)), radius, theme().shadow);
            fillRounded(painter, card, radius, theme().panel);
        }
        if (isChosen || state.testFlag(QStyle::State_MouseOver))
            fillRounded(painter, card, radius, faded(theme().accent, 0.08));
        if (state.testFlag(QStyle::State_HasFocus))
            outlineRounded(painter, card, radius, theme().text, scaled(3));
        else if (isChosen)
            outlineRounded(painter, card, radius, theme().accent, scaled(2.4));
    }

    void paintWords(QPainter& painter, const QRectF& upper, const LevelList::Item& item) const {
        const QRectF lower = upper.translated(0, upper.height());
        const QString label = shortened(item.label, 20);
        TextLook strong{textSize() * 0.9, theme().text, QFont::Bold};
        TextLook quiet{textSize() * 0.82, item.noteIsFault ? theme().bad.ink : theme().quiet};
        QRectF note = lower;
        QRectF stars = lower;
        if (m_levels.shape == Shape::Grid && !item.noteIsFault) {
            const bool oneLine = labelWidth(label, strong) + labelWidth(item.note, quiet) < upper.width();
            strong.alignment = Qt::AlignLeft;
            quiet.alignment = oneLine ? Qt::AlignRight : Qt::AlignLeft;
            note = oneLine ? upper : lower.adjusted(0, 0, -lower.width() / 2, 0);
            stars = oneLine ? lower : lower.adjusted(lower.width() / 2, 1, 0, -1);
        }
        drawLabel(painter, upper, label, strong);
        drawLabel(painter, note, item.note, quiet);
        if ((m_levels.shape == Shape::Grid || m_levels.shape == Shape::Trio) && !item.noteIsFault)
            paintStars(painter, inset(stars, scaled(1.5)), item.solve);
    }

    const LevelListModel& m_levels;
    QListView* m_view;
};

} // namespace

LevelList::LevelList(QWidget* parent) : QListView(parent), m_model(new LevelListModel(this)) {
    setModel(m_model);
    setItemDelegate(new Thumbnails(*m_model, this));
    setFlow(LeftToRight);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setAcceptDrops(false);
    setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    setShape(Shape::Grid);
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) { emit chosen(index.row()); });
}

void LevelList::setShape(Shape shape) {
    m_model->shape = shape;
    setWrapping(shape == Shape::Grid);
    setFlow(shape == Shape::Strip ? TopToBottom : LeftToRight);
    setVerticalScrollBarPolicy(isInPanel(shape) ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(shape == Shape::Strip ? QSizePolicy::Fixed : QSizePolicy::Expanding,
                  isInPanel(shape) ? QSizePolicy::Maximum : QSizePolicy::Expanding);
}

void LevelList::setItems(int count, std::function<Item(int)> itemAt) {
    m_model->setItems(count, std::move(itemAt));
    viewport()->update();
}

void LevelList::setChosen(std::optional<int> row) {
    const bool moved = m_model->chosenRow != row;
    m_model->chosenRow = row;
    if (moved && row) {
        setCurrentIndex(m_model->index(*row));
        showChosen();
    }
    viewport()->update();
}

void LevelList::showChosen() {
    if (m_model->chosenRow)
        scrollTo(m_model->index(*m_model->chosenRow), m_model->shape == Shape::Trio ? PositionAtCenter : EnsureVisible);
}

void LevelList::setEmptyText(const QString& text) {
    m_emptyText = text;
    setAccessibleDescription(text);
    viewport()->update();
}

QSize LevelList::sizeHint() const {
    return {scaled(m_model->shape == Shape::Strip ? 130 : 100), scaled(124)};
}

QSize LevelList::minimumSizeHint() const {
    return {scaled(100), scaled(84)};
}

void LevelList::keyPressEvent(QKeyEvent* event) {
    if (!isEnterOrSpace(*event) || !currentIndex().isValid())
        QListView::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        emit chosen(currentIndex().row());
}

void LevelList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        drawParagraph(painter, inset(viewport()->rect(), height() / 12.0), m_emptyText,
                      {textSize() * 1.15, theme().text});
    }
}

void LevelList::resizeEvent(QResizeEvent* event) {
    // Room is always left for a scroll bar, so that the cards stay put when it comes and goes.
    const int bar = verticalScrollBar()->sizeHint().width() + 1;
    const int side = (width() - bar) / std::max(1, (width() - bar) / scaled(116));
    if (m_model->shape == Shape::Grid)
        setGridSize({side, side + scaled(36)});
    else
        setGridSize(isInPanel(m_model->shape) ? QSize(width() / 3, height()) : QSize(width() - bar, scaled(130)));
    QListView::resizeEvent(event);
    showChosen();
}

} // namespace madang::tilt
