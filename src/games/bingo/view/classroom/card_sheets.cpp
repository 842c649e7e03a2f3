#include "games/bingo/view/classroom/card_sheets.h"

#include "games/bingo/view/card_painting.h"
#include "games/bingo/words/bingo_words.h"
#include "widgets/board/painting.h"

#include <QCoreApplication>

namespace madang::bingo {
namespace {

struct CardSheetWords {
    Q_DECLARE_TR_FUNCTIONS(CardSheets)
};

constexpr QSizeF pageSize(760, 1080);
constexpr QColor ink(0, 0, 0);
constexpr int listRows = 30;
constexpr int listColumns = 2;

/// A longer list would be too small to read under a card, and gets pages of its own.
constexpr int mostWordsUnderCard = 60;

bool listFitsUnderCard(const Pool& pool) {
    return !pool.hasWords() || pool.size() <= mostWordsUnderCard;
}

QString choicesOf(const Pool& pool) {
    QStringList words;
    for (const Entry& entry : pool.words)
        words << entry.word;
    return pool.hasWords() ? words.join("  ·  ")
                           : CardSheetWords::tr("Write a different number from 1 to %1 in each cell.").arg(pool.size());
}

void paintCard(QPainter& painter, const QRectF& room, const ClassSet& set, int index, bool isEmpty) {
    const Card& card = set.cards[index];
    const double listHeight = isEmpty && listFitsUnderCard(set.pool) ? room.height() * 0.2 : 0;
    const double side = std::min(room.width(), room.height() - 72 - listHeight);
    const double left = room.center().x() - side / 2;
    const QRectF rect(left, room.top() + 68, side, side);
    drawLabel(painter, {left, room.top(), side - 84, 32}, classTitle(set.title), {22, ink, QFont::Bold, Qt::AlignLeft});
    if (!isEmpty)
        drawLabel(painter, {rect.right() - 80, room.top(), 80, 32}, CardSheetWords::tr("No. %1").arg(index + 1),
                  {22, ink, QFont::Bold, Qt::AlignRight});
    drawLabel(painter, {left, room.top() + 36, side / 2, 26},
              CardSheetWords::tr("%n line(s) to win", nullptr, set.target), {14, ink, QFont::Normal, Qt::AlignLeft});
    drawLabel(painter, {left + side / 2, room.top() + 36, side / 2, 26}, CardSheetWords::tr("Name: ______________"),
              {14, ink, QFont::Normal, Qt::AlignRight});
    for (int cell = 0; cell < card.grid().cellCount(); ++cell) {
        const QRectF box = cellRect(rect, card.grid(), cell);
        outlineRounded(painter, inset(box, 1.5), 6, ink, 1);
        const int number = card.numberAt(cell);
        if (number == Card::freeCell || !isEmpty)
            drawEntry(painter, inset(box, box.width() * 0.08),
                      number == Card::freeCell ? QStringLiteral("☆") : set.pool.textOf(number),
                      box.width() * (set.pool.hasWords() ? 0.25 : 0.4), ink);
    }
    if (listHeight > 0)
        drawEntry(painter, {room.left(), rect.bottom() + 2, room.width(), listHeight}, choicesOf(set.pool), 18, ink);
}

/// The call sheet has the clues, and the pupils' list has not.
void paintList(QPainter& painter, const ClassSet& set, int page, bool forCaller) {
    drawLabel(painter, {0, 0, 760, 44},
              (forCaller ? CardSheetWords::tr("Call sheet: %1") : CardSheetWords::tr("Word list: %1"))
                  .arg(classTitle(set.title)),
              {26, ink, QFont::Bold, Qt::AlignLeft});
    const int first = page * listRows * listColumns;
    for (int place = 0; place < std::min(listRows * listColumns, set.pool.size() - first); ++place) {
        const int column = place / listRows;
        const QRectF row(column * 388, 60 + place % listRows * 34, 372, 32);
        const QString clue = forCaller ? set.pool.clueOf(first + place + 1) : QString();
        outlineRounded(painter, squareAround({row.left() + 9, row.center().y()}, 8), 3, ink, 1);
        drawParagraph(painter, row.adjusted(26, 0, clue.isEmpty() ? 0 : -226, 0), set.pool.textOf(first + place + 1),
                      {16, ink, QFont::Bold, Qt::AlignLeft});
        drawParagraph(painter, row.adjusted(152, 0, 0, 0), clue, {14, ink, QFont::Normal, Qt::AlignLeft});
    }
}

} // namespace

Printout sheetsOf(const ClassSet& set, const SheetOptions& options) {
    const int perPage = options.cardsPerPage;
    const int cardPages = (static_cast<int>(set.cards.size()) + perPage - 1) / perPage;
    const int listLength = (set.pool.size() + listRows * listColumns - 1) / (listRows * listColumns);
    const int listPages = options.emptyCards && !listFitsUnderCard(set.pool) ? listLength : 0;
    const auto paintPage = [=](QPainter& painter, int page) {
        if (const int later = page - cardPages; later >= 0)
            return paintList(painter, set, later % listLength, later >= listPages);
        const int columns = perPage == 4 ? 2 : 1;
        const int rows = perPage / columns;
        const QSizeF room((pageSize.width() + 30) / columns, (pageSize.height() + 30) / rows);
        for (int place = 0; place < perPage && page * perPage + place < set.cards.size(); ++place) {
            const int row = place / columns;
            paintCard(painter, {QPointF(place % columns * room.width(), row * room.height()), room - QSizeF(30, 30)},
                      set, page * perPage + place, options.emptyCards);
        }
    };
    return {cardPages + listPages + (options.callSheet ? listLength : 0), pageSize, paintPage, localPaper()};
}

} // namespace madang::bingo
