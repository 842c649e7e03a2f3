#include "games/bingo/view/card_painting.h"

#include "games/bingo/view/bingo_colours.h"
#include "widgets/board/emoji.h"
#include "widgets/board/painting.h"
#include "widgets/board/sprite.h"
#include "widgets/table/characters.h"

namespace madang::bingo {
namespace {

void paintLines(QPainter& painter, const QRectF& rect, const CardFace& face) {
    const Grid grid = face.card.grid();
    const Marks marks = face.card.marks(face.called);
    const std::optional<int> freshCell = face.freshNumber ? face.card.cellOf(*face.freshNumber) : std::nullopt;
    const double width = rect.width() / 90;
    for (const Marks line : grid.lines()) {
        const double drawn =
            freshCell && (line >> *freshCell & 1) != 0 ? phase(face.time, 0.45, 1, QEasingCurve::OutCubic) : 1;
        if ((marks & line) != line || drawn == 0)
            continue;
        circleLine(painter, rect, grid, line, QPen(colours::pipRim, width * 1.5), drawn);
        circleLine(painter, rect, grid, line, QPen(colours::line, width), drawn);
    }
}

/// On a large card the caller's face is on the stamp, so that stamps do not differ by colour alone.
void paintStamp(QPainter& painter, const QRectF& cell, std::optional<Character> caller, bool forWord, double size) {
    const double radius = cell.width() * (forWord ? 0.41 : 0.35) * size;
    fillRounded(painter, squareAround(cell.center(), radius), forWord ? radius / 2 : radius,
                caller ? colourOf(*caller) : colours::plainStamp);
    if (caller && size == 1 && cell.width() > 50)
        paintFace(painter, cell.center() + QPointF(0.32, 0.32) * cell.width(), cell.width() * 0.14, *caller);
}

} // namespace

QRectF cellRect(const QRectF& card, Grid grid, int cell) {
    const double rim = card.width() * 0.024;
    const double pitch = (card.width() - 2 * rim) / grid.side;
    const int row = cell / grid.side;
    return {card.left() + rim + (cell % grid.side) * pitch, card.top() + rim + row * pitch, pitch, pitch};
}

int cellBeside(Grid grid, int cell, QPoint step) {
    const int last = grid.side - 1;
    return std::clamp(cell / grid.side + step.y(), 0, last) * grid.side +
           std::clamp(cell % grid.side + step.x(), 0, last);
}

void circleLine(QPainter& painter, const QRectF& card, Grid grid, Marks line, const QPen& pen, double drawn) {
    const QLineF way(cellRect(card, grid, std::countr_zero(line)).center(),
                     cellRect(card, grid, 31 - std::countl_zero(line)).center());
    const double radius = cellRect(card, grid, 0).width() * 0.43;
    const PainterScope scope(painter);
    painter.translate(way.p1());
    painter.rotate(-way.angle());
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(-radius, -radius, way.length() * drawn + 2 * radius, 2 * radius), radius, radius);
}

void drawEntry(QPainter& painter, const QRectF& rect, const QString& text, double largest, const QColor& colour) {
    const bool isPicture = std::ranges::all_of(
        runsOf(text), [](const TextRun& run) { return !run.picture.isNull() || run.text.trimmed().isEmpty(); });
    drawParagraph(painter, rect, text, {isPicture ? rect.height() : largest, colour, QFont::Bold});
}

void paintCardGround(QPainter& painter, const QRectF& rect, Grid grid, const QColor& frame) {
    const double unit = rect.width() / 100;
    fillShadow(painter, rect, unit * 4.5, unit * 2);
    fillRounded(painter, rect, unit * 4.5, frame);
    for (int cell = 0; cell < grid.cellCount(); ++cell)
        fillRounded(painter, inset(cellRect(rect, grid, cell), unit * 0.7), unit * 2.2, theme().paper);
}

void paintCardFace(QPainter& painter, const QRectF& rect, const CardFace& face) {
    paintLines(painter, rect, face);
    const bool words = face.pool.hasWords();
    for (int index = 0; index < face.card.grid().cellCount(); ++index) {
        const QRectF cell = cellRect(rect, face.card.grid(), index);
        const int number = face.card.numberAt(index);
        const bool isFree = number == Card::freeCell;
        const bool marked = isFree || face.called.contains(number);
        const std::optional<Character> caller =
            marked && !isFree && face.callerOf ? face.callerOf(number) : std::nullopt;
        const QString text = isFree ? QStringLiteral("★") : face.pool.textOf(number);
        const auto paintText = [&](QPainter& target) {
            drawEntry(target, inset(cell, cell.width() * 0.08), text, cell.width() * (words ? 0.27 : 0.36),
                      marked ? theme().white : theme().ink);
        };
        if (number == face.freshNumber && face.time < 1) {
            // It comes down from above the card.
            paintStamp(painter, cell, caller, words, 1.7 - 0.7 * phase(face.time, 0, 0.4, QEasingCurve::InQuad));
            paintText(painter);
            continue;
        }
        const QString key = QString("cell %1 %2 %3 %4 ")
                                .arg(marked)
                                .arg(words)
                                .arg(caller ? characterNames[*caller] : QString())
                                .arg(cell.width());
        drawSprite(painter, cell, key + text, [&](QPainter& target) {
            if (marked)
                paintStamp(target, cell, caller, words, 1);
            paintText(target);
        });
    }
}

void paintCardBack(QPainter& painter, const QRectF& rect, Grid grid, const QColor& frame) {
    for (int index = 0; index < grid.cellCount(); ++index) {
        const QRectF cell = cellRect(rect, grid, index);
        fillRounded(painter, inset(cell, rect.width() * 0.005), rect.width() * 0.022, mixed(frame, theme().paper, 0.2));
        drawLabel(painter, cell, "?", {cell.width() * 0.36, theme().paper, QFont::Bold});
    }
}

void paintBall(QPainter& painter, const QRectF& shape, const QColor& colour, const QString& text) {
    fillRounded(painter, shape, shape.height() / 2, colour);
    fillRounded(painter, inset(shape, shape.height() / 9), shape.height() * 7 / 18, theme().paper);
    drawEntry(painter, inset(shape, shape.height() / 7), text, shape.height() * 0.4, theme().ink);
}

void paintHelpPicture(QPainter& painter, const QRectF& target) {
    painter.setTransform(fitting({640, 208}, target), true);
    Chance chance(3);
    Called called;
    for (const int number : {1, 7, 13, 19, 25, 11, 12, 14, 15})
        called = called.with(number);
    for (const auto& [left, card, owner] :
         {std::tuple(0, Card(), Character::Cat), std::tuple(440, Card::shuffled(chance), Character::Bear)}) {
        paintCardGround(painter, QRectF(left, 0, 200, 200), {}, colourOf(owner));
        paintCardFace(painter, QRectF(left, 0, 200, 200), {card, {}, called});
    }
    fillCircle(painter, {320, 100}, 44, theme().star);
    drawLabel(painter, squareAround({320, 100}, 44), "13", {40, theme().ink, QFont::Bold});
    for (const double way : {-1, 1})
        drawChevron(painter, {320 + 80 * way, 100}, {way, 0}, 16, roundPen(theme().accent, 6));
}

} // namespace madang::bingo
