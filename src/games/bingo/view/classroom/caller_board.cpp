#include "games/bingo/view/classroom/caller_board.h"

#include "games/bingo/view/bingo_colours.h"
#include "games/bingo/view/card_painting.h"
#include "games/bingo/words/bingo_words.h"
#include "widgets/board/painting.h"

namespace madang::bingo {
namespace {

constexpr QRectF slate(50, 100, 800, 350);
constexpr QRectF earlierCalls(50, 468, 800, 150);

/// More would be too small to read. The call sheet has room for all.
constexpr qsizetype mostEarlierCalls = 120;

} // namespace

void CallerBoard::showRound(const ClassView& round) {
    m_round = round;
    update();
}

QRectF CallerBoard::spotRect(int) const {
    return slate;
}

QString CallerBoard::clue() const {
    return m_round.clue.value_or(m_round.calls.isEmpty() ? QString() : m_round.pool.clueOf(m_round.calls.last()));
}

QString CallerBoard::word() const {
    if (m_round.clue)
        return "?";
    return m_round.calls.isEmpty() ? tr("Ready?") : m_round.pool.textOf(m_round.calls.last());
}

QString CallerBoard::spotName(int) const {
    return (clue() + '\n' + word()).trimmed();
}

void CallerBoard::paintScene(QPainter& painter) const {
    const QString progress =
        tr("Call %1 of %2", "for a class").arg(m_round.calls.size() + (m_round.clue ? 1 : 0)).arg(m_round.pool.size()) +
        " · " + tr("%n line(s) to win", nullptr, m_round.target);
    drawLabel(painter, {slate.left(), 10, slate.width(), 44}, classTitle(m_round.title),
              {32, theme().white, QFont::Bold, Qt::AlignLeft});
    drawLabel(painter, {slate.left(), 54, slate.width(), 32}, progress,
              {22, colours::chalk, QFont::Normal, Qt::AlignLeft});
    fillRounded(painter, slate, 32, theme().paper);
    const QRectF inner = inset(slate, 24);
    const double clueHeight = clue().isEmpty() ? 0 : m_round.clue ? 190 : 80;
    if (clueHeight > 0)
        drawEntry(painter, {inner.topLeft(), QSizeF(inner.width(), clueHeight)}, clue(), m_round.clue ? 84 : 42,
                  m_round.clue ? theme().ink : theme().quietInk);
    drawEntry(painter, inner.adjusted(0, clueHeight, 0, 0), word(), 170,
              m_round.clue || m_round.calls.isEmpty() ? theme().quietInk : theme().ink);
    paintEarlierCalls(painter);
}

/// The newest first. They get smaller as there are more.
void CallerBoard::paintEarlierCalls(QPainter& painter) const {
    QList<int> calls = m_round.calls;
    std::ranges::reverse(calls);
    calls = calls.mid(m_round.clue ? 0 : 1, mostEarlierCalls);
    int rows = 3;
    const auto columnsOf = [this](int lines) { return m_round.pool.hasWords() ? 2 * lines + 1 : 4 * lines + 2; };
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
        drawEntry(painter, pill.adjusted(5, 0, -5, 0), m_round.pool.textOf(calls[index]), pill.height() * 0.52,
                  theme().white);
    }
}

} // namespace madang::bingo
