#include "games/bingo/view/classroom/caller_board.h"

#include "games/bingo/view/bingo_colours.h"
#include "games/bingo/view/card_painting.h"
#include "games/bingo/words/bingo_words.h"
#include "widgets/board/painting.h"
#include "widgets/board/qr_painting.h"

namespace madang::bingo {
namespace {

/// More would be too small to read. The call sheet has room for all.
constexpr qsizetype mostEarlierCalls = 120;

} // namespace

void CallerBoard::showRound(const ClassView& round, const std::optional<Show>& show) {
    m_round = round;
    m_show = show;
    update();
}

QRectF CallerBoard::slate() const {
    return m_show ? QRectF(40, 84, 1160, 420) : QRectF(50, 100, 800, 350);
}

QRectF CallerBoard::spotRect(int) const {
    return slate();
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
    return m_show && m_show->spotlight ? m_show->spotlight->text() : (clue() + '\n' + word()).trimmed();
}

void CallerBoard::paintScene(QPainter& painter) const {
    const QRectF heading(slate().left(), slate().top() - 76, slate().width(), 60);
    drawLabel(painter, heading.adjusted(0, 0, -heading.width() * 0.45, 0), classTitle(m_round.title),
              {34, theme().white, QFont::Bold, Qt::AlignLeft});
    drawLabel(painter, heading.adjusted(heading.width() * 0.57, 0, 0, 0), describeProgress(m_round),
              {26, colours::chalk, QFont::Normal, Qt::AlignRight});
    if (m_show && m_show->spotlight)
        m_show->spotlight->paint(painter, slate());
    else if (m_show && m_show->signpost && m_round.calls.isEmpty() && !m_round.clue)
        paintSignpost(painter);
    else
        paintCall(painter);
    paintEarlierCalls(painter);
    if (m_show)
        drawLabel(painter, {0, 672, 1240, 28}, tr("Space goes on · a card's number and Enter check it · Esc leaves"),
                  {18, colours::chalk});
}

void CallerBoard::paintSignpost(QPainter& painter) const {
    const Signpost& signpost = *m_show->signpost;
    paintQrCode(painter, {slate().topLeft(), QSizeF(560, 560)}, signpost.qrCode);
    const auto write = [&](double top, double size, const QString& text, const QColor& colour) {
        drawLabel(painter, {640, top, 560, size * 1.4}, text, {size, colour, QFont::Bold, Qt::AlignLeft});
    };
    write(110, 38, tr("Scan it, or type this address:"), colours::chalk);
    write(170, 60, signpost.address, theme().white);
    write(290, 38, tr("Room code"), colours::chalk);
    write(335, 120, signpost.code, colours::line);
    write(530, 38, tr("%n pupil(s) here", nullptr, m_show->pupils), theme().white);
}

void CallerBoard::paintCall(QPainter& painter) const {
    fillRounded(painter, slate(), 32, theme().paper);
    const QRectF inner = inset(slate(), 24);
    const double clueHeight = clue().isEmpty() ? 0 : inner.height() * (m_round.clue ? 0.63 : 0.27);
    if (clueHeight > 0)
        drawEntry(painter, {inner.topLeft(), QSizeF(inner.width(), clueHeight)}, clue(),
                  inner.height() * (m_round.clue ? 0.28 : 0.15), m_round.clue ? theme().ink : theme().quietInk);
    drawEntry(painter, inner.adjusted(0, clueHeight, 0, 0), word(), inner.height() * 0.56,
              m_round.clue || m_round.calls.isEmpty() ? theme().quietInk : theme().ink);
}

/// The newest first. They get smaller as there are more, but a show has only as many as the back row can read.
void CallerBoard::paintEarlierCalls(QPainter& painter) const {
    QList<int> calls = m_round.calls;
    std::ranges::reverse(calls);
    int rows = m_show ? 2 : 3;
    const auto columnsOf = [this](int lines) {
        return m_round.pool.hasWords() ? 2 * lines + 1 : m_show ? 13 : 4 * lines + 2;
    };
    calls = calls.mid(m_round.clue || (m_show && m_show->spotlight) ? 0 : 1,
                      m_show ? qsizetype{rows} * columnsOf(rows) : mostEarlierCalls);
    const QRectF earlierCalls(slate().left(), slate().bottom() + 16, slate().width(), 150);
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
