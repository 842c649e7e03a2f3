#include "games/editor/view/brush_bar.h"

#include "games/tilt/view/map_painting.h"
#include "widgets/board/painting.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

#include <QPushButton>
#include <QStyleOptionButton>
#include <QVBoxLayout>

namespace madang::editor {

using tilt::Cell;

namespace {

Tool toolNumbered(int number) {
    return {tilt::cellOfDigit('0' + number)};
}

/// A tool, with a sample of what it does and its key.
class BrushButton : public QPushButton {
public:
    BrushButton(Tool tool, QWidget* parent) : QPushButton(parent), m_tool(tool) {
        setObjectName("brush" + QString::number(tool.number()));
        setCheckable(true);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Maximum);
    }

    QSize sizeHint() const override { return {scaled(96), scaled(86)}; }
    QSize minimumSizeHint() const override { return {scaled(96), scaled(44)}; }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        QStyleOptionButton option;
        initStyleOption(&option);
        style()->drawPrimitive(QStyle::PE_PanelButtonCommand, &option, &painter, this);

        painter.setRenderHint(QPainter::Antialiasing);
        const double line = scaled(20);
        const QRectF sample = QRectF(rect()).adjusted(0, scaled(8), 0, -line - scaled(5));
        tilt::paintCell(painter, sample, m_tool.brush.value_or(Cell::Empty));
        if (!m_tool.brush) {
            painter.setPen(QPen(theme().ink, sample.height() / 22, Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(squareAround(sample.center(), sample.height() * 0.3));
        }
        drawLabel(painter, {2, sample.bottom() + 1, width() - 4.0, line}, text(),
                  {textSize() * 0.88, theme().text, isChecked() ? QFont::Bold : QFont::Normal});
        drawLabel(painter, {2, 2, line, line}, QString::number(m_tool.number()), {textSize() * 0.8, theme().quiet});
    }

private:
    Tool m_tool;
};

} // namespace

std::optional<Tool> Tool::ofKey(int key) {
    return key >= Qt::Key_1 && key <= Qt::Key_6 ? std::optional(toolNumbered(key - Qt::Key_0)) : std::nullopt;
}

BrushBar::BrushBar(QWidget* parent) : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->addStretch();
    for (int number = 1; number <= Tool::selectNumber; ++number) {
        auto* button = new BrushButton(toolNumbered(number), this);
        m_buttons.addButton(button, number);
        column->addWidget(button);
    }
    column->addStretch();
    connect(&m_buttons, &QButtonGroup::idToggled, this, [this](int id, bool checked) {
        if (checked)
            emit chosen(toolNumbered(id));
    });
}

void BrushBar::choose(Tool tool) {
    m_buttons.button(tool.number())->setChecked(true);
}

void BrushBar::retranslate() {
    for (const Cell brush : tilt::allCells)
        m_buttons.button(static_cast<int>(brush))->setText(tilt::nameOf(brush));
    m_buttons.button(Tool::selectNumber)->setText(tr("Select"));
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
