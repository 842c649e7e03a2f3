#include "games/bridge/view/set/set_chart.h"

#include "games/bridge/model/dealing/set_statistics.h"
#include "ui_set_chart_dialog.h"
#include "widgets/board/painting.h"
#include "widgets/page/dialogs.h"
#include "widgets/style/theme.h"

#include <cmath>

namespace madang::bridge {
namespace {

/// Values at the top end are left off while they are too rare to see.
int valuesWorthShowing(const Distribution& shares) {
    int count = static_cast<int>(shares.inSet.size());
    while (shares.inSet[count - 1] == 0 && shares.inFreeDeal[count - 1] < 0.0005)
        --count;
    return count;
}

void paintDistribution(QPainter& painter, const QRectF& rect, const Distribution& shares, const QString& title) {
    const double row = painter.fontMetrics().height();
    const QRectF plot = rect.adjusted(row * 2, row * 1.6, -4, -row * 1.2);
    const double top =
        std::ceil(std::max(std::ranges::max(shares.inSet), std::ranges::max(shares.inFreeDeal)) * 25) / 25;
    const auto heightOf = [&](double share) { return plot.bottom() - plot.height() * share / top; };
    drawLabel(painter, {rect.topLeft(), QSizeF(rect.width(), row)}, title,
              {row * 0.68, theme().text, QFont::Bold, Qt::AlignLeft});
    for (const double share : {0.0, top / 2, top}) {
        painter.fillRect(QRectF(plot.left(), heightOf(share), plot.width(), 1), theme().line);
        drawLabel(painter, {rect.left(), heightOf(share) - row / 2, row * 1.8, row},
                  QString::number(qRound(share * 100)) + '%',
                  {row * 0.56, theme().quiet, QFont::Normal, Qt::AlignRight});
    }
    const int count = valuesWorthShowing(shares);
    const double pitch = plot.width() / count;
    for (int value = 0; value < count; ++value) {
        const double middle = plot.left() + pitch * (value + 0.5);
        fillRounded(painter,
                    {QPointF(middle - pitch * 0.38, heightOf(shares.inSet[value])),
                     QPointF(middle + pitch * 0.38, plot.bottom())},
                    2, theme().accent);
        fillCircle(painter, {middle, heightOf(shares.inFreeDeal[value])}, 4.5, theme().page);
        fillCircle(painter, {middle, heightOf(shares.inFreeDeal[value])}, 3.2, theme().text);
        if (count <= 14 || value % 2 == 0)
            drawLabel(painter, {middle - row, plot.bottom(), 2 * row, row}, QString::number(value),
                      {row * 0.56, theme().quiet});
    }
}

} // namespace

void showSetChart(const QList<Board>& boards, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    Ui::SetChartDialog ui;
    ui.setupUi(dialog);
    for (const auto& [picture, shares] :
         {std::pair(ui.points, pointsIn(boards)), std::pair(ui.lengths, suitLengthsIn(boards))}) {
        picture->setPaint([shown = shares, title = picture->accessibleName()](QPainter& painter, const QRectF& rect) {
            paintDistribution(painter, rect, shown, title);
        });
    }
    openDialog(dialog);
}

} // namespace madang::bridge
