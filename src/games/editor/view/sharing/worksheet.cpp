#include "games/editor/view/sharing/worksheet.h"

#include "widgets/board/painting.h"

#include <QCoreApplication>

#include <cmath>

namespace madang::editor {

using tilt::Cell;

namespace {

struct WorksheetWords {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)
};

constexpr QSizeF pageSize(760, 1080);
constexpr QRectF exerciseArea(0, 160, 760, 895);
constexpr double boxPitch = 40; ///< a centimetre
constexpr double keyLine = 26;
constexpr int keyLinesPerPage = 37;
constexpr int arrowsPerLine = 24;
constexpr double keyTitleWidth = 220;
constexpr QColor ink(0, 0, 0);
constexpr QColor paper(255, 255, 255);
constexpr QColor grey(150, 150, 150);

/// A line of the answer key. A long title has a line to itself, and a long solution goes on in lines with no title.
struct KeyLine {
    QString title;
    QList<tilt::Direction> moves;
};

TextLook leftOf(double size, QFont::Weight weight = QFont::Normal) {
    return {size, ink, weight, Qt::AlignLeft};
}

void printCell(QPainter& painter, const QRectF& rect, Cell cell) {
    const double side = rect.width();
    painter.setPen(QPen(grey, 0.8));
    painter.setBrush(cell == Cell::Wall ? grey : paper);
    painter.drawRect(rect);
    if (cell == Cell::Wall)
        outlineRounded(painter, rect, side * 0.04, ink, side * 0.05);
    if (cell == Cell::Hole)
        fillCircle(painter, rect.center(), side * 0.42, ink);
    if (tilt::isPiece(cell))
        outlineCircle(painter, rect.center(), side * 0.39, ink, side * 0.035);
    if (cell == Cell::Red)
        fillStar(painter, rect.center(), side * 0.31, ink);
    if (cell == Cell::Green)
        outlineCircle(painter, rect.center(), side * 0.2, ink, side * 0.09);
}

void paintBoard(QPainter& painter, const QRectF& room, const tilt::Map& map) {
    const double side = std::min(room.width() / std::max(4, map.width()), room.height() / std::max(4, map.height()));
    const QRectF board(room.topLeft(), QSizeF(map.size()) * side);
    for (int cell = 0; cell < map.cellCount(); ++cell)
        printCell(painter, {board.topLeft() + QPointF(map.placeOf(cell)) * side, QSizeF(side, side)}, map.at(cell));
    outlineRounded(painter, inset(board, -2), 3, ink, 2.5);
}

/// A solution that is too long for the room ends in dots, and goes on overleaf.
void paintBoxes(QPainter& painter, const QRectF& room, int count) {
    const int columns = static_cast<int>(room.width() / boxPitch);
    const int fitting = columns * qRound(room.height() / boxPitch);
    for (int box = 0; box < std::min(count, fitting); ++box) {
        const int row = box / columns;
        const QRectF rect(room.topLeft() + QPointF(box % columns, row) * boxPitch, QSizeF(0.92, 0.92) * boxPitch);
        if (count > fitting && box + 1 == fitting)
            drawLabel(painter, rect, "…", {24, ink});
        else
            outlineRounded(painter, rect, 4, ink, 1);
    }
}

QString headingOf(const Exercise& exercise, qsizetype index) {
    return QString("%1. %2").arg(QString::number(index + 1), exercise.title);
}

/// All have the room for boxes that the longest needs, so that equal maps come out equally large.
void paintExercise(QPainter& painter, const QRectF& room, const Exercise& exercise, qsizetype index, int mostMoves) {
    const int moves = static_cast<int>(exercise.solution.size());
    const double rowsNeeded = std::ceil(mostMoves / std::floor(room.width() / boxPitch));
    const double boxes = boxPitch * std::min(rowsNeeded, std::floor(room.height() * 0.4 / boxPitch));
    drawLabel(painter, {room.left(), room.top(), room.width(), 26},
              headingOf(exercise, index) + (exercise.title.isEmpty() ? "" : "  ·  ") +
                  WorksheetWords::tr("%n move(s)", nullptr, moves),
              leftOf(18, QFont::Bold));
    paintBoard(painter, room.adjusted(2, 32, -2, -boxes - 12), exercise.map);
    paintBoxes(painter, {room.left(), room.bottom() - boxes, room.width(), boxes}, moves);
}

void paintHeader(QPainter& painter, const QString& title) {
    drawLabel(painter, {0, 0, 440, 44}, title, leftOf(28, QFont::Bold));
    drawLabel(painter, {450, 10, 70, 30}, WorksheetWords::tr("Name"), {17, ink, QFont::Normal, Qt::AlignRight});
    painter.setPen(ink);
    painter.drawLine(QLineF(528, 38, 760, 38));
    drawLabel(painter, {0, 52, 760, 24},
              WorksheetWords::tr(
                  "Tilt the board, and every piece slides until something stops it. Draw an arrow in each box."),
              leftOf(16));
    drawLabel(painter, {0, 76, 760, 24}, WorksheetWords::tr("Drop every star into the hole. No ring may fall in."),
              leftOf(16));
    const std::array legend{
        std::pair(Cell::Red, WorksheetWords::tr("Star")), std::pair(Cell::Green, WorksheetWords::tr("Ring")),
        std::pair(Cell::Hole, WorksheetWords::tr("Hole")), std::pair(Cell::Wall, WorksheetWords::tr("Wall"))};
    QRectF sample(0, 110, 28, 28);
    for (const auto& [cell, name] : legend) {
        printCell(painter, sample, cell);
        drawLabel(painter, {sample.right() + 8, sample.top(), 90, 28}, name, leftOf(15));
        sample.translate(130, 0);
    }
}

void paintKey(QPainter& painter, const QString& title, const QList<KeyLine>& lines) {
    drawLabel(painter, {0, 0, 760, 44}, WorksheetWords::tr("Answer key: %1").arg(title), leftOf(28, QFont::Bold));
    double y = 80;
    for (const KeyLine& line : lines) {
        drawLabel(painter, {0, y - keyLine / 2, line.moves.isEmpty() ? pageSize.width() : keyTitleWidth, keyLine},
                  line.title, leftOf(16));
        for (int move = 0; move < line.moves.size(); ++move)
            drawArrow(painter, {243 + move * 22.0, y}, stepOf(line.moves[move]), 15, ink);
        y += keyLine;
    }
}

} // namespace

Printout worksheetOf(const QString& title, const QList<Exercise>& exercises, MapsPerPage perPage) {
    QList<KeyLine> key;
    int mostMoves = 1;
    for (qsizetype index = 0; index < exercises.size(); ++index) {
        mostMoves = std::max(mostMoves, static_cast<int>(exercises[index].solution.size()));
        const QString heading = headingOf(exercises[index], index);
        const bool standsAlone = labelWidth(heading, leftOf(16)) > keyTitleWidth;
        if (standsAlone)
            key.append({heading, {}});
        for (qsizetype first = 0; first < exercises[index].solution.size(); first += arrowsPerLine)
            key.append({first == 0 && !standsAlone ? heading : QString(),
                        exercises[index].solution.mid(first, arrowsPerLine)});
    }
    const int count = static_cast<int>(perPage);
    const int sheets = (static_cast<int>(exercises.size()) + count - 1) / count;
    const int pages = sheets + (static_cast<int>(key.size()) + keyLinesPerPage - 1) / keyLinesPerPage;

    const auto paintPage = [=](QPainter& painter, int page) {
        drawLabel(painter, {0, 1058, 760, 22}, QString("%1 / %2").arg(page + 1).arg(pages), {12, ink});
        if (page >= sheets)
            return paintKey(painter, title, key.mid(qsizetype{page - sheets} * keyLinesPerPage, keyLinesPerPage));
        paintHeader(painter, title);
        const int columns = count == 1 ? 1 : 2;
        const int rows = count / columns;
        const QSizeF room((exerciseArea.width() + 40) / columns, exerciseArea.height() / rows);
        for (int place = 0; place < count && page * count + place < exercises.size(); ++place) {
            const int index = page * count + place;
            const int row = place / columns;
            const QPointF corner =
                exerciseArea.topLeft() + QPointF(place % columns * room.width(), row * room.height());
            paintExercise(painter, {corner, room - QSizeF(40, 16)}, exercises[index], index, mostMoves);
        }
    };
    return {pages, pageSize, paintPage, localPaper()};
}

} // namespace madang::editor
