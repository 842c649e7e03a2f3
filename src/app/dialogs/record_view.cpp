#include "app/dialogs/record_view.h"

#include "widgets/board/painting.h"
#include "widgets/board/sprite.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

namespace madang {
namespace {

constexpr double firstBarTop = 146;
constexpr double barPitch = 22;
constexpr double footnoteHeight = 36;

QString shareOf(const RecordCard::Bar& bar) {
    return QString("%L1 / %L2").arg(bar.filled).arg(bar.whole);
}

} // namespace

RecordView::RecordView(const PageEntry& entry, QWidget* parent) : QWidget(parent), m_entry(entry) {
    setObjectName(entry.id + "Record");
    setAccessibleName(entry.title());
}

void RecordView::showRecords(Records& records) {
    m_card = m_entry.record(records);
    QStringList spoken;
    for (const RecordCard::Figure& figure : std::as_const(m_card.figures))
        spoken << figure.caption + ": " + QString::number(figure.value);
    for (const RecordCard::Bar& bar : std::as_const(m_card.bars))
        spoken << bar.label + ": " + shareOf(bar);
    setAccessibleDescription((spoken << m_card.footnote).join('\n'));
    updateGeometry();
    update();
}

QSize RecordView::sizeHint() const {
    return {scaled(300), minimumSizeHint().height()};
}

QSize RecordView::minimumSizeHint() const {
    const double foot = m_card.footnote.isEmpty() ? 14 : footnoteHeight + 10;
    return {scaled(240), scaled(firstBarTop + barPitch * static_cast<double>(m_card.bars.size()) + foot)};
}

void RecordView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, rect(), scaled(16), theme().panel);
    outlineRounded(painter, rect(), scaled(16), theme().line, 1);
    const double unit = textSize() / 16.0;
    painter.scale(unit, unit);
    painter.translate(18, 0);
    const double wide = width() / unit - 36;

    drawSvg(painter, {0, 16, 26, 26}, ":/" + m_entry.id + "/icon.svg", theme().accent);
    drawLabel(painter, {35, 14, wide - 35, 30}, m_entry.title(), {20, theme().text, QFont::Bold, Qt::AlignLeft});
    QRectF column(0, 52, wide / static_cast<double>(m_card.figures.size()), 40);
    for (const RecordCard::Figure& figure : std::as_const(m_card.figures)) {
        drawLabel(painter, column, QLocale().toString(figure.value), {32, theme().text, QFont::Bold, Qt::AlignLeft});
        drawLabel(painter, {column.left(), 91, column.width() - 4, 20}, figure.caption,
                  {14, theme().quiet, QFont::Normal, Qt::AlignLeft});
        column.translate(column.width(), 0);
    }

    drawLabel(painter, {0, 122, wide, 22}, m_card.chartTitle, {14, theme().text, QFont::Bold, Qt::AlignLeft});
    QRectF row(0, firstBarTop, wide, barPitch);
    for (const RecordCard::Bar& bar : std::as_const(m_card.bars)) {
        drawLabel(painter, row.adjusted(0, 0, 94 - wide, 0), bar.label,
                  {14, theme().text, QFont::Normal, Qt::AlignLeft});
        fillProgress(painter, row.adjusted(98, 7, -62, -7), bar.filled, bar.whole, theme().accent);
        drawLabel(painter, row.adjusted(wide - 58, 0, 0, 0), shareOf(bar),
                  {14, theme().quiet, QFont::Normal, Qt::AlignRight});
        row.translate(0, barPitch);
    }
    drawParagraph(painter, {0, row.top() + 2, wide, footnoteHeight}, m_card.footnote,
                  {13, theme().quiet, QFont::Normal, Qt::AlignLeft});
}

} // namespace madang
