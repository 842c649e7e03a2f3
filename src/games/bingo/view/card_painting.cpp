#include "games/bingo/view/card_painting.h"

#include "games/bingo/view/bingo_colours.h"
#include "widgets/board/painting.h"
#include "widgets/board/sprite.h"
#include "widgets/style/theme.h"

namespace madang::bingo {
namespace {

void paintStrikes(QPainter& painter, const QRectF& rect, Marks marks, Marks freshMark, double time) {
    const double tile = cellRect(rect, 0).width();
    painter.setPen(roundPen(colours::strike, tile * 0.15));
    for (const Marks line : allLines) {
        const double drawn = (line & freshMark) != 0 ? phase(time, 0.45, 1, QEasingCurve::OutCubic) : 1;
        if ((marks & line) != line || drawn == 0)
            continue;
        const QPointF first = cellRect(rect, std::countr_zero(line)).center();
        const QPointF last = cellRect(rect, 31 - std::countl_zero(line)).center();
        constexpr double overhang = 0.08;
        painter.drawLine(along(first, last, -overhang), along(first, last, -overhang + drawn * (1 + 2 * overhang)));
    }
}

} // namespace

QRectF cellRect(const QRectF& card, int cell) {
    const double rim = card.width() * 0.024;
    const double pitch = (card.width() - 2 * rim) / side;
    const int row = cell / side;
    return {card.left() + rim + (cell % side) * pitch, card.top() + rim + row * pitch, pitch, pitch};
}

void paintCardGround(QPainter& painter, const QRectF& rect) {
    const double unit = rect.width() / 100;
    fillRounded(painter, rect.translated(0, unit * 1.2), unit * 4.5, colours::card.darker(135));
    fillRounded(painter, rect, unit * 4.5, colours::card);
    for (int cell = 0; cell < cellCount; ++cell)
        fillRounded(painter, inset(cellRect(rect, cell), unit * 0.7), unit * 2.2, theme().paper);
}

void paintCardFace(QPainter& painter, const QRectF& rect, const Card& card, Numbers called, FreshCall fresh) {
    const double tile = cellRect(rect, 0).width();
    for (int cell = 0; cell < cellCount; ++cell) {
        if (!called.contains(card.numberAt(cell)))
            continue;
        const bool isFresh = card.numberAt(cell) == fresh.number;
        const double radius = tile * 0.37 * (isFresh ? phase(fresh.time, 0, 0.5, QEasingCurve::OutBack) : 1);
        const auto paintMark = [&](QPainter& target) {
            fillCircle(target, cellRect(rect, cell).center(), radius, colours::mark);
            outlineCircle(target, cellRect(rect, cell).center(), radius, faded(colours::markRim, isFresh ? 1 : 0.55),
                          tile * (isFresh ? 0.05 : 0.015));
        };
        if (isFresh)
            paintMark(painter);
        else
            drawSprite(painter, inset(cellRect(rect, cell), tile * 0.1), "mark", paintMark);
    }
    paintStrikes(painter, rect, card.marks(called), fresh.number == 0 ? 0 : Marks{1} << card.cellOf(fresh.number),
                 fresh.time);
    for (int cell = 0; cell < cellCount; ++cell) {
        const QString digits = QString::number(card.numberAt(cell));
        drawSprite(painter, inset(cellRect(rect, cell), tile * 0.2), "number " + digits, [&](QPainter& target) {
            drawLabel(target, cellRect(rect, cell), digits, {tile * 0.4, theme().ink, QFont::Bold});
        });
    }
}

void paintCardBack(QPainter& painter, const QRectF& rect) {
    for (int cell = 0; cell < cellCount; ++cell) {
        fillRounded(painter, inset(cellRect(rect, cell), rect.width() * 0.005), rect.width() * 0.022,
                    colours::card.lighter(125));
        drawLabel(painter, cellRect(rect, cell), "?", {rect.width() * 0.07, theme().paper, QFont::Bold});
    }
}

void paintHelpPicture(QPainter& painter, const QRectF& target) {
    painter.setTransform(fitting({640, 205}, target), true);
    Chance chance(3);
    Numbers called;
    for (const int number : {1, 7, 13, 19, 25, 11, 12, 14, 15})
        called = called.with(number);
    for (const auto& [left, card] : {std::pair(0, Card()), std::pair(440, Card::shuffled(chance))}) {
        paintCardGround(painter, QRectF(left, 0, 200, 200));
        paintCardFace(painter, QRectF(left, 0, 200, 200), card, called, {13});
    }
    fillCircle(painter, {320, 100}, 44, colours::mark);
    drawLabel(painter, squareAround({320, 100}, 44), "13", {40, theme().ink, QFont::Bold});
    for (const double way : {-1, 1})
        drawChevron(painter, {320 + 80 * way, 100}, {way, 0}, 16, roundPen(theme().accent, 6));
}

} // namespace madang::bingo
