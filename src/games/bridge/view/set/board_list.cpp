#include "games/bridge/view/set/board_list.h"

#include "games/bridge/words/board_words.h"
#include "widgets/board/painting.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

#include <QDropEvent>
#include <QStyledItemDelegate>

namespace madang::bridge {
namespace {

/// The contract that was played, or else par.
QString contractSummary(const Board& board, const Options& options) {
    const Notation notation = notationOf(options);
    if (options.hidesHands)
        return {};
    if (board.record.contract)
        return textOf(*board.record.contract, notation);
    if (!options.analyses || !board.analysis || board.analysis->contracts.isEmpty())
        return {};
    return textOf(board.analysis->contracts.first().contract(board.deal), notation);
}

/// Paints a row as a number, with the rest in small letters at its right.
class RowPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {scaled(80), scaled(42)}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const PainterScope scope(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
        const QRectF tile = inset(option.rect, scaled(2));
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver))
            fillRounded(*painter, tile, scaled(10),
                        faded(theme().accent, option.state & QStyle::State_Selected ? 0.16 : 0.07));
        if (option.state & QStyle::State_HasFocus)
            outlineRounded(*painter, tile, scaled(10), theme().accent, 2);
        const QRectF line = tile.adjusted(scaled(10), 0, -scaled(8), 0);
        const QString text = index.data().toString();
        const TextLook number{1.05 * textSize(), theme().text, QFont::Bold, Qt::AlignLeft};
        drawLabel(*painter, line, text.section(' ', 0, 0), number);
        drawLabel(*painter, line.adjusted(labelWidth(text.section(' ', 0, 0), number) + scaled(4), 0, 0, 0),
                  text.section(' ', 1), {0.85 * textSize(), theme().quiet, QFont::Normal, Qt::AlignRight});
    }
};

} // namespace

/// Words only the rows in sight, because a file can have 100,000 boards.
class BoardList::Rows : public QAbstractListModel {
public:
    Rows(const SetDocument& document, const BridgePreferences& preferences, QObject* parent)
        : QAbstractListModel(parent), m_document(document), m_preferences(preferences) {}

    void follow() {
        if (m_count == m_document.boards().size())
            return;
        beginResetModel();
        m_count = m_document.boardCount();
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole || index.row() >= m_document.boards().size())
            return {};
        const Board& board = m_document.boards()[index.row()];
        return QString(QString::number(board.number) + (board.record.note.isEmpty() ? " " : "* ") +
                       contractSummary(board, m_preferences.options()));
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
    }

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

private:
    const SetDocument& m_document;
    const BridgePreferences& m_preferences;
    int m_count = 0;
};

BoardList::BoardList(QWidget* parent) : QListView(parent) {
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setLayoutMode(Batched);
    setBatchSize(5000);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setDragDropMode(InternalMove);
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setItemDelegate(new RowPainter(this));
    viewport()->setAttribute(Qt::WA_Hover);
    followScale(this, [this] { scheduleDelayedItemsLayout(); });
}

void BoardList::follow(SetDocument& document, const BridgePreferences& preferences) {
    m_document = &document;
    m_rows = new Rows(document, preferences, this);
    setModel(m_rows);
}

void BoardList::showSet() {
    m_showing = true;
    m_rows->follow();
    setCurrentIndex(m_rows->index(m_document->currentIndex()));
    m_showing = false;
    viewport()->update();
}

void BoardList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (!m_showing)
        m_document->select(current.row());
}

void BoardList::dropEvent(QDropEvent* event) {
    const QPoint place = event->position().toPoint();
    const QModelIndex over = indexAt(place);
    const int from = m_document->currentIndex();
    const int gap =
        over.isValid() ? over.row() + (place.y() > visualRect(over).center().y() ? 1 : 0) : model()->rowCount();
    QDragLeaveEvent leave;
    dragLeaveEvent(&leave); // ends the scrolling and the marker, and moves nothing
    m_document->moveBoard(from, gap > from ? gap - 1 : gap);
}

} // namespace madang::bridge
