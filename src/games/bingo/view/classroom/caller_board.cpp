#include "games/bingo/view/classroom/caller_board.h"

#include "games/bingo/view/bingo_colours.h"
#include "games/bingo/view/bingo_words.h"
#include "games/bingo/view/card_painting.h"
#include "widgets/board/painting.h"

namespace madang::bingo {
namespace {

constexpr QRectF slate(50, 100, 800, 350);
constexpr QRectF earlierCalls(50, 468, 800, 150);

/// More would be too small to read. The call sheet has room for all.
constexpr qsizetype mostEarlierCalls = 120;

} // namespace

void CallerBoard::showRound(const ClassSet& set, const Round& round) {
    m_set = set;
    m_round = round;
    update();
}

QRectF CallerBoard::spotRect(int) const {
    return slate;
}

QString CallerBoard::clue() const {
    const int index = m_round.showsClue ? m_round.called : m_round.called - 1;
    return index < 0 ? QString() : m_set.pool.clueOf(m_round.order[index]);
}

QString CallerBoard::word() const {
    if (m_round.showsClue)
        return "?";
    return m_round.called == 0 ? tr("Ready?") : m_set.pool.textOf(m_round.order[m_round.called - 1]);
}

QString CallerBoard::spotName(int) const {
    return (clue() + '\n' + word()).trimmed();
}

void CallerBoard::paintScene(QPainter& painter) const {
    const QString progress =
        tr("Call %1 of %2", "for a class").arg(m_round.called + (m_round.showsClue ? 1 : 0)).arg(m_round.order.size()) +
        " · " + tr("%n line(s) to win", nullptr, m_set.target);
    drawLabel(painter, {slate.left(), 10, slate.width(), 44}, titleOf(m_set),
              {32, theme().white, QFont::Bold, Qt::AlignLeft});
    drawLabel(painter, {slate.left(), 54, slate.width(), 32}, progress,
              {22, colours::chalk, QFont::Normal, Qt::AlignLeft});
    fillRounded(painter, slate, 32, theme().paper);
    const QRectF inner = inset(slate, 24);
    const double clueHeight = clue().isEmpty() ? 0 : m_round.showsClue ? 190 : 80;
    if (clueHeight > 0)
        drawEntry(painter, {inner.topLeft(), QSizeF(inner.width(), clueHeight)}, clue(), m_round.showsClue ? 84 : 42,
                  m_round.showsClue ? theme().ink : theme().quietInk);
    drawEntry(painter, inner.adjusted(0, clueHeight, 0, 0), word(), 170,
              m_round.showsClue || m_round.called == 0 ? theme().quietInk : theme().ink);
    paintEarlierCalls(painter);
}

/// The newest first. They get smaller as there are more.
void CallerBoard::paintEarlierCalls(QPainter& painter) const {
    QList<int> calls = m_round.calls();
    std::ranges::reverse(calls);
    calls = calls.mid(m_round.showsClue ? 0 : 1, mostEarlierCalls);
    int rows = 3;
    const auto columnsOf = [this](int lines) { return m_set.pool.hasWords() ? 2 * lines + 1 : 4 * lines + 2; };
    while (qsizetype{rows} * columnsOf(rows) < calls.size())
        ++rows;
    const int columns = columnsOf(rows);
    const QSizeF pitch(earlierCalls.width() / columns, earlierCalls.height() / rows);
    for (int index = 0; index < calls.size(); ++index) {
        const int row = index / columns;
        const QRectF pill =
            inset({earlierCalls.topLeft() + QPointF(index % columns * pitch.width(), row * pitch.height()), pitch},
                  pitch.height() / 14);
        fillRounded(painter, pill, pill.height() / 2, faded(theme().white, 0.14));
        drawEntry(painter, pill.adjusted(5, 0, -5, 0), m_set.pool.textOf(calls[index]), pill.height() * 0.52,
                  theme().white);
    }
}

} // namespace madang::bingo
