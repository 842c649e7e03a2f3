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

/// A longer list would be too small to read under a card, and gets pages of its own.
constexpr int mostWordsUnderCard = 60;
constexpr qsizetype mostLettersUnderCard = 720;

/// How a list lies on its pages.
struct ListGrid {
    int columns;
    int rows;

    int perPage() const { return columns * rows; }
};

bool listFitsUnderCard(const Pool& pool) {
    qsizetype letters = 0;
    for (const Entry& entry : pool.words)
        letters += entry.word.size();
    return !pool.hasWords() || (pool.size() <= mostWordsUnderCard && letters <= mostLettersUnderCard);
}

/// Long entries get the whole width of the page, and taller rows.
ListGrid listGridOf(const Pool& pool) {
    const auto isLong = [](const Entry& entry) {
        return labelWidth(entry.word, {16, ink, QFont::Bold}) > (entry.clue.isEmpty() ? 480 : 170) ||
               labelWidth(entry.clue, {14, ink}) > 480;
    };
    return std::ranges::any_of(pool.words, isLong) ? ListGrid{1, 18} : ListGrid{2, 30};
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
    // Words need width more than height, so their cells are stretched over all that there is.
    const double width = set.pool.hasWords() ? room.width() : side;
    const double left = room.center().x() - width / 2;
    const QRectF rect(left, room.top() + 68, width, side);
    const QTransform stretch = QTransform::fromTranslate(rect.left(), rect.top()).scale(width / side, 1);
    drawLabel(painter, {left, room.top(), width - 84, 32}, classTitle(set.title),
              {22, ink, QFont::Bold, Qt::AlignLeft});
    if (!isEmpty)
        drawLabel(painter, {rect.right() - 80, room.top(), 80, 32}, CardSheetWords::tr("No. %1").arg(index + 1),
                  {22, ink, QFont::Bold, Qt::AlignRight});
    drawLabel(painter, {left, room.top() + 36, width / 2, 26},
              CardSheetWords::tr("%n line(s) to win", nullptr, set.target), {14, ink, QFont::Normal, Qt::AlignLeft});
    drawLabel(painter, {left + width / 2, room.top() + 36, width / 2, 26}, CardSheetWords::tr("Name: ______________"),
              {14, ink, QFont::Normal, Qt::AlignRight});
    for (int cell = 0; cell < card.grid().cellCount(); ++cell) {
        const QRectF box = stretch.mapRect(cellRect({0, 0, side, side}, card.grid(), cell));
        outlineRounded(painter, inset(box, 1.5), 6, ink, 1);
        const int number = card.numberAt(cell);
        if (number == Card::freeCell || !isEmpty)
            drawEntry(painter, inset(box, 2.5 + box.width() * 0.025),
                      number == Card::freeCell ? QStringLiteral("☆") : set.pool.textOf(number),
                      box.height() * (set.pool.hasWords() ? 0.25 : 0.4), ink);
    }
    if (listHeight > 0)
        drawEntry(painter, {room.left(), rect.bottom() + 2, room.width(), listHeight}, choicesOf(set.pool), 18, ink);
}

/// The call sheet has the clues, and the pupils' list has not.
void paintList(QPainter& painter, const ClassSet& set, ListGrid layout, int page, bool forCaller) {
    drawLabel(painter, {0, 0, 760, 44},
              (forCaller ? CardSheetWords::tr("Call sheet: %1") : CardSheetWords::tr("Word list: %1"))
                  .arg(classTitle(set.title)),
              {26, ink, QFont::Bold, Qt::AlignLeft});
    const QSizeF pitch((pageSize.width() + 16) / layout.columns, (pageSize.height() - 60) / layout.rows);
    const int first = page * layout.perPage();
    for (int place = 0; place < std::min(layout.perPage(), set.pool.size() - first); ++place) {
        const int column = place / layout.rows;
        const QRectF row(QPointF(column * pitch.width(), 60 + place % layout.rows * pitch.height()),
                         pitch - QSizeF(16, pitch.height() / 12));
        const QString clue = forCaller ? set.pool.clueOf(first + place + 1) : QString();
        const double clueWidth = clue.isEmpty() ? 0 : row.width() * 0.6;
        outlineRounded(painter, squareAround({row.left() + 9, row.center().y()}, 8), 3, ink, 1);
        drawParagraph(painter, row.adjusted(26, 0, -clueWidth - 6, 0), set.pool.textOf(first + place + 1),
                      {16, ink, QFont::Bold, Qt::AlignLeft, 0.6});
        drawParagraph(painter, row.adjusted(row.width() - clueWidth, 0, 0, 0), clue,
                      {14, ink, QFont::Normal, Qt::AlignLeft, 0.6});
    }
}

} // namespace

Printout sheetsOf(const ClassSet& set, const SheetOptions& options) {
    const int perPage = options.cardsPerPage;
    const int cardPages = (static_cast<int>(set.cards.size()) + perPage - 1) / perPage;
    const ListGrid layout = listGridOf(set.pool);
    const int listLength = (set.pool.size() + layout.perPage() - 1) / layout.perPage();
    const int listPages = options.emptyCards && !listFitsUnderCard(set.pool) ? listLength : 0;
    const auto paintPage = [=](QPainter& painter, int page) {
        if (const int later = page - cardPages; later >= 0)
            return paintList(painter, set, layout, later % listLength, later >= listPages);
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
