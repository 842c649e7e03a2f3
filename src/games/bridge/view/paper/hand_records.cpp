#include "games/bridge/view/paper/hand_records.h"

#include "core/words/shortened.h"
#include "games/bridge/view/bridge_colours.h"
#include "games/bridge/view/paper/paper_cells.h"
#include "widgets/board/painting.h"

#include <QCoreApplication>

namespace madang::bridge {

namespace {

// A page is drawn in units of about a tenth of a millimetre.
constexpr double headerHeight = 64;
constexpr QSizeF pageSize(1920, headerHeight + 2640);
/// More could not be read, and would be set again on every page.
constexpr int longestHeading = 1000;

struct HandRecordWords {
    Q_DECLARE_TR_FUNCTIONS(HandRecords)
};

/// One pass through the boards, which starts on a page of its own.
struct Section {
    enum class Kind { Diagrams, Lessons, Hands, Questions, Answers };

    Kind kind = Kind::Diagrams;
    Seat seat = Seat::South;
};

/// The boards of a section that share a page.
struct Sheet {
    Section section;
    qsizetype first = 0;
    qsizetype count = 0;
};

QList<Section> sectionsOf(const Options& options) {
    using enum Section::Kind;
    if (options.layout == PaperLayout::Quiz)
        return {{Questions}, {Answers}};
    if (options.layout != PaperLayout::OneSeat)
        return {{options.layout == PaperLayout::Teaching ? Lessons : Diagrams}};
    QList<Section> sections;
    for (const Seat seat : allSeats) {
        if (options.printedSeat.value_or(seat) == seat)
            sections.append({Hands, seat});
    }
    return sections;
}

/// Columns and rows, on a page that starts with this board. A long note gets a whole page, which is judged with no
/// font, since a set can be huge.
QSize gridOf(Section::Kind kind, const Board& board) {
    constexpr qsizetype lettersInLine = 70;
    constexpr qsizetype linesOnHalfPage = 9;
    const QString& note = board.record.note;
    if (kind == Section::Kind::Lessons && note.count('\n') + note.size() / lettersInLine >= linesOnHalfPage)
        return {1, 1};
    return std::array{QSize(3, 6), QSize(1, 2), QSize(3, 6), QSize(2, 4), QSize(1, 16)}.at(indexOf(kind));
}

void paintCell(QPainter& painter, const QSizeF& cell, Section section, Board board, const Options& options) {
    painter.setPen(QPen(colours::printInk, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF({}, cell));
    if (!options.printsTables)
        board.analysis.reset();
    const Ink ink{notationOf(options), colours::printInk, options.printsRed ? colours::redSuit : colours::printInk};
    switch (section.kind) {
    case Section::Kind::Diagrams: return paintDiagram(painter, board, ink);
    case Section::Kind::Lessons: return paintLesson(painter, cell, board, ink);
    case Section::Kind::Hands: return paintOneHand(painter, board, section.seat, ink);
    case Section::Kind::Questions: return paintQuestion(painter, board, ink);
    case Section::Kind::Answers: return paintAnswer(painter, cell, board, ink);
    }
}

QString headingOf(Section::Kind kind, const Occasion& occasion) {
    QStringList parts{shortened(occasion.event, longestHeading)};
    if (kind == Section::Kind::Questions || kind == Section::Kind::Answers)
        parts << (kind == Section::Kind::Answers ? HandRecordWords::tr("Answers")
                                                 : HandRecordWords::tr("What do you bid?"));
    parts.removeAll(QString());
    return parts.isEmpty() ? HandRecordWords::tr("Hand records") : parts.join(" · ");
}

void paintSheet(QPainter& painter, const QList<Board>& boards, const Sheet& sheet, const QString& pageText,
                const Options& options) {
    const Board& first = boards[sheet.first];
    drawLabel(painter, {0, 0, 1300, 52}, headingOf(sheet.section.kind, first.occasion),
              {38, colours::printInk, QFont::Bold, Qt::AlignLeft});
    drawLabel(painter, {1320, 0, pageSize.width() - 1320, 52},
              shortened(first.occasion.date, longestHeading) + "    " + pageText,
              {28, colours::printInk, QFont::Normal, Qt::AlignRight});
    const QSize grid = gridOf(sheet.section.kind, first);
    const QSizeF cell(pageSize.width() / grid.width(), (pageSize.height() - headerHeight) / grid.height());
    for (int index = 0; index < sheet.count; ++index) {
        const PainterScope scope(painter);
        const int row = index / grid.width();
        painter.translate(index % grid.width() * cell.width(), headerHeight + row * cell.height());
        paintCell(painter, cell, sheet.section, boards[sheet.first + index], options);
    }
}

} // namespace

Printout printoutOf(const QList<Board>& boards, const Options& options) {
    QList<Sheet> sheets;
    for (const Section& section : sectionsOf(options)) {
        for (qsizetype index = 0; index < boards.size(); ++index) {
            const QSize grid = gridOf(section.kind, boards[index]);
            if (index == 0 || sheets.last().count == qsizetype{grid.width()} * grid.height() ||
                boards[index].occasion != boards[index - 1].occasion || grid != gridOf(section.kind, boards[index - 1]))
                sheets.append({section, index});
            ++sheets.last().count;
        }
    }
    return {static_cast<int>(sheets.size()), pageSize,
            [=](QPainter& painter, int page) {
                paintSheet(painter, boards, sheets[page],
                           HandRecordWords::tr("Page %1 of %2").arg(page + 1).arg(sheets.size()), options);
            },
            options.letterPaper ? QPageSize::Letter : QPageSize::A4};
}

} // namespace madang::bridge
