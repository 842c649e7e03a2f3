#include "games/tilt/view/levels/pack_list.h"

#include "core/words/shortened.h"
#include "widgets/board/painting.h"
#include "widgets/style/labels.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

#include <QStyledItemDelegate>

namespace madang::tilt {
namespace {

constexpr double rowHeight = 64;
constexpr double headingHeight = 36;

QString progressOf(const PackList::Row& row) {
    return row.levels == 0 ? QStringLiteral("⚠") : QString("%1 / %2").arg(row.solved).arg(row.levels);
}

/// Paints a pack's name, its figures and its bar.
class PackPainter : public QStyledItemDelegate {
public:
    PackPainter(const QList<PackList::Row>& rows, QObject* parent) : QStyledItemDelegate(parent), m_rows(rows) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        return {1, scaled(rowHeight + (m_rows[index.row()].heading.isEmpty() ? 0 : headingHeight))};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const PainterScope scope(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
        const PackList::Row& row = m_rows[index.row()];
        const double text = textSize();
        QRectF card = option.rect;
        card.setTop(card.bottom() - scaled(rowHeight - 4));
        drawLabel(*painter, {card.left() + text, card.top() - 1.8 * text, card.width(), 1.6 * text}, row.heading,
                  {text * 0.9, theme().quiet, QFont::Normal, Qt::AlignLeft});

        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        if (isCurrent || option.state.testFlag(QStyle::State_MouseOver))
            fillRounded(*painter, card, scaled(12), faded(theme().accent, isCurrent ? 0.11 : 0.05));
        if (option.state.testFlag(QStyle::State_HasFocus))
            outlineRounded(*painter, card, scaled(12), theme().accent, 2);
        const QRectF words(card.left() + text, card.top() + text / 2, card.width() - 2 * text, 1.7 * text);
        const TextLook figures{text * 0.95, row.levels == 0 ? theme().bad.ink : theme().quiet, QFont::Normal,
                               Qt::AlignRight};
        drawLabel(*painter, words, progressOf(row), figures);
        drawLabel(*painter, words.adjusted(0, 0, -labelWidth(progressOf(row), figures) - 6, 0), shortened(row.name, 40),
                  {text * 1.05, theme().text, isCurrent ? QFont::Bold : QFont::Normal, Qt::AlignLeft});
        fillProgress(*painter, {words.left(), words.bottom() + text * 0.35, words.width(), text * 0.4}, row.solved,
                     row.levels, row.solved == row.levels ? theme().star : theme().accent);
    }

private:
    const QList<PackList::Row>& m_rows;
};

} // namespace

PackList::PackList(QWidget* parent) : QListWidget(parent) {
    setItemDelegate(new PackPainter(m_rows, this));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    followScale(this, [this] { scheduleDelayedItemsLayout(); });
}

void PackList::setRows(const QList<Row>& rows, int current) {
    const QSignalBlocker quiet(this);
    while (count() > rows.size())
        delete takeItem(count() - 1);
    m_rows = rows;
    for (int index = 0; index < rows.size(); ++index) {
        if (index == count())
            addItem(QString());
        item(index)->setText(rows[index].name + '\n' + progressOf(rows[index]));
    }
    setCurrentRow(current);
    scheduleDelayedItemsLayout();
}

} // namespace madang::tilt
