#include "games/editor/view/brush_bar.h"

#include "games/tilt/view/map_painting.h"
#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QStyleOptionButton>

namespace madang::editor {

using tilt::Cell;

namespace {

/// A brush, with a sample of what it paints and its key.
class BrushButton : public QPushButton {
public:
    BrushButton(Cell brush, QWidget* parent) : QPushButton(parent), m_brush(brush) {
        setObjectName(QString("brush") + tilt::digitOf(brush));
        setCheckable(true);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return QSize(11, 5) * fontMetrics().height() / 2; }
    QSize minimumSizeHint() const override { return {sizeHint().height(), sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        QStyleOptionButton option;
        initStyleOption(&option);
        style()->drawPrimitive(QStyle::PE_PanelButtonCommand, &option, &painter, this);

        painter.setRenderHint(QPainter::Antialiasing);
        const double side = std::min(height() * 0.68, width() * 0.36);
        const QRectF sample(7, (height() - side) / 2, side, side);
        tilt::paintCell(painter, sample, m_brush);
        const QRectF upper(sample.right() + 5, height() * 0.12, width() - sample.right() - 9, height() * 0.4);
        const double size = fontMetrics().height() * 0.64;
        drawLabel(painter, upper, text(),
                  {size, theme().text, isChecked() ? QFont::Bold : QFont::Normal, Qt::AlignLeft});
        drawLabel(painter, upper.translated(0, height() * 0.37), QChar(tilt::digitOf(m_brush)),
                  {size, theme().quiet, QFont::Normal, Qt::AlignLeft});
    }

private:
    Cell m_brush;
};

} // namespace

BrushBar::BrushBar(QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addStretch();
    for (const Cell brush : tilt::allCells) {
        auto* button = new BrushButton(brush, this);
        m_buttons.addButton(button, static_cast<int>(brush));
        row->addWidget(button);
    }
    row->addStretch();
    connect(&m_buttons, &QButtonGroup::idToggled, this, [this](int id, bool checked) {
        if (checked)
            emit chosen(static_cast<Cell>(id));
    });
}

void BrushBar::choose(Cell brush) {
    m_buttons.button(static_cast<int>(brush))->setChecked(true);
}

void BrushBar::retranslate() {
    for (const Cell brush : tilt::allCells)
        m_buttons.button(static_cast<int>(brush))->setText(tilt::nameOf(brush));
}

void paintHelpPicture(QPainter& painter, const QRectF& target) {
    painter.setTransform(fitting({550, 120}, target), true);
    QRectF column(0, 4, 110, 66);
    for (const Cell brush : tilt::allCells) {
        tilt::paintCell(painter, column, brush);
        drawLabel(painter, {column.left(), 74, 110, 22}, tilt::nameOf(brush), {15, theme().text});
        drawLabel(painter, {column.left(), 96, 110, 22}, QChar(tilt::digitOf(brush)),
                  {16, theme().accent, QFont::Bold});
        column.translate(110, 0);
    }
}

} // namespace madang::editor
