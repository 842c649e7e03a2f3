#include "games/bingo/view/arrange_board.h"

#include "games/bingo/view/bingo_colours.h"
#include "games/bingo/view/card_painting.h"
#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

#include <numeric>

namespace madang::bingo {
namespace {

constexpr QRectF cardRect(0, 0, 430, 430);

} // namespace

void ArrangeBoard::setDraft(const CardDraft& draft) {
    m_draft = draft;
    update();
    emit edited();
}

void ArrangeBoard::setPool(const Pool& pool) {
    m_pool = pool;
    setAttribute(Qt::WA_InputMethodEnabled, pool.hasWords());
}

QSizeF ArrangeBoard::canvasSize() const {
    return {430, 438};
}

QRectF ArrangeBoard::spotRect(int spot) const {
    return cellRect(cardRect, m_draft.grid(), spot);
}

QString ArrangeBoard::spotName(int spot) const {
    return tr("Row %1, column %2: %3")
        .arg(spot / m_draft.grid().side + 1)
        .arg(spot % m_draft.grid().side + 1)
        .arg(m_draft.at(spot) ? m_pool.textOf(*m_draft.at(spot)) : tr("Empty"));
}

void ArrangeBoard::press(int spot) {
    m_cursor = spot;
    if (!m_draft.at(spot))
        m_draft.put(spot, m_draft.unused().first());
    setDraft(m_draft);
}

void ArrangeBoard::paintBackdrop(QPainter& painter) const {
    paintCardGround(painter, cardRect, m_draft.grid(), colours::card);
}

void ArrangeBoard::paintScene(QPainter& painter) const {
    for (int cell = 0; cell < spotCount(); ++cell) {
        const bool pointed = cell == (showsCursor() ? m_cursor : hoveredSpot());
        if (pointed || cell == m_dragged)
            outlineRounded(painter, spotRect(cell), 12, colours::cursor, 5);
        // While one is dragged, the two cells already show how they would end up.
        const bool swapping =
            m_dragged != noSpot && hoveredSpot() != noSpot && (cell == m_dragged || cell == hoveredSpot());
        const std::optional<int> number = m_draft.at(swapping ? m_dragged + hoveredSpot() - cell : cell);
        const QRectF room = inset(spotRect(cell), 9);
        const double size = room.width() * (m_pool.hasWords() ? 0.33 : 0.48);
        if (cell == m_cursor && !m_entry.isEmpty())
            drawEntry(painter, room, m_entry.text() + '_', size, colours::card);
        else if (number)
            drawEntry(painter, room, m_pool.textOf(*number), size, theme().ink);
        else if (pointed)
            drawEntry(painter, room, m_pool.textOf(m_draft.unused().first()), size, faded(theme().quietInk, 0.6));
    }
}

void ArrangeBoard::keyPressEvent(QKeyEvent* event) {
    const bool endsNumber = event->key() == Qt::Key_Space && !m_pool.hasWords();
    if (!endsNumber && m_entry.type(*event))
        return;
    const QString text = std::exchange(m_entry, {}).text();
    QList<int> all(m_pool.size());
    std::iota(all.begin(), all.end(), 1);
    const std::optional<int> typed = m_pool.find(text, all);
    if (isEnterOrSpace(*event) && !text.isEmpty() && !typed) {
        emit refused(text);
        return;
    }
    if (const QPoint step = arrowOf(*event); !step.isNull()) {
        const int from = std::exchange(m_cursor, cellBeside(m_draft.grid(), m_cursor, step));
        if (event->modifiers().testFlag(Qt::ShiftModifier))
            m_draft.swap(from, m_cursor);
    } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        m_draft.erase(m_cursor);
    } else if (event->key() == Qt::Key_Space || (isEnter(*event) && (typed || !m_draft.card()))) {
        if (typed)
            m_draft.put(m_cursor, *typed);
        else
            press(m_cursor);
        m_cursor = (m_cursor + 1) % spotCount();
    } else {
        return BoardWidget::keyPressEvent(event);
    }
    setDraft(m_draft);
}

void ArrangeBoard::inputMethodEvent(QInputMethodEvent* event) {
    m_entry.compose(*event);
    update();
}

void ArrangeBoard::mousePressEvent(QMouseEvent* event) {
    const int spot = spotAt(event->position());
    if (spot != noSpot && event->button() == Qt::RightButton) {
        m_draft.erase(spot);
        return setDraft(m_draft);
    }
    m_entry.clear();
    BoardWidget::mousePressEvent(event);
    m_dragged = spot;
}

void ArrangeBoard::mouseReleaseEvent(QMouseEvent* event) {
    const int from = std::exchange(m_dragged, noSpot);
    if (const int to = spotAt(event->position()); from != noSpot && to != noSpot)
        m_draft.swap(from, to);
    setDraft(m_draft);
}

} // namespace madang::bingo
