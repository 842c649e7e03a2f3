#include "games/bingo/view/bingo_board.h"

#include "games/bingo/view/bingo_colours.h"
#include "games/bingo/view/card_painting.h"
#include "widgets/board/painting.h"
#include "widgets/board/sprite.h"
#include "widgets/table/characters.h"

namespace madang::bingo {
namespace {

constexpr QRectF largeCard(24, 86, 500, 500);
constexpr QRectF rail(24, 622, 892, 68);

} // namespace

void BingoBoard::showScene(const Scene& scene) {
    const bool wasOver = isOver();
    if (scene.view.grid != grid() || m_scene.seated.size() == 0)
        m_cursor = scene.view.grid.cellCount() / 2;
    if (scene.seated != m_scene.seated || scene.view.grid != grid() || scene.largeSeat != m_scene.largeSeat)
        repaintBackdrop();
    m_scene = scene;
    if (wasOver && !isOver())
        clearTyping();
    // With numbers an input method would only swallow the keys.
    if (testAttribute(Qt::WA_InputMethodEnabled) != scene.view.pool.hasWords())
        setAttribute(Qt::WA_InputMethodEnabled, scene.view.pool.hasWords());
    update();
}

void BingoBoard::pointAt(std::optional<int> number, const std::optional<Gain>& reason) {
    const std::optional<Card>& card = m_scene.view.cards[m_scene.largeSeat];
    if (number && number != m_pointedAt && card)
        m_cursor = card->cellOf(*number).value_or(m_cursor);
    m_pointedAt = number;
    m_reason = reason;
    update();
}

void BingoBoard::setReviewing(bool reviewing) {
    m_reviewing = reviewing;
    update();
}

QSizeF BingoBoard::canvasSize() const {
    return {940, 704};
}

int BingoBoard::seatOf(int spot) const {
    return (m_scene.largeSeat + spot / grid().cellCount()) % m_scene.seated.size();
}

QRectF BingoBoard::cardRect(int seat) const {
    const int others = m_scene.seated.size() - 1;
    const int place = (seat - m_scene.largeSeat + others) % (others + 1);
    if (seat == m_scene.largeSeat)
        return largeCard;
    if (others == 1)
        return {576, 86, 340, 340};
    const int columns = others == 2 ? 1 : others <= 4 ? 2 : 3;
    const int rows = (others + columns - 1) / columns;
    const int row = place / columns;
    const double side = columns == 1 ? 228 : columns == 2 ? 182 : 122;
    return {(columns == 1 ? 616 : 546) + place % columns * (side + 10), 58 + row * 590.0 / rows, side, side};
}

QRectF BingoBoard::spotRect(int spot) const {
    return cellRect(cardRect(seatOf(spot)), grid(), spot % grid().cellCount());
}

QString BingoBoard::spotName(int spot) const {
    const QString owner = m_scene.seated.name(seatOf(spot));
    const std::optional<Card>& card = m_scene.view.cards[seatOf(spot)];
    if (!card)
        return tr("%1: the card is face down").arg(owner);
    const int cell = spot % grid().cellCount();
    const QString entry = m_scene.view.pool.textOf(card->numberAt(cell));
    return tr("%1, row %2, column %3: %4")
        .arg(owner, QString::number(cell / grid().side + 1), QString::number(cell % grid().side + 1),
             m_scene.view.position.called.contains(card->numberAt(cell)) ? tr("%1, called").arg(entry) : entry);
}

bool BingoBoard::canPress(int spot) const {
    const std::optional<Card>& card = m_scene.view.cards[m_scene.largeSeat];
    return spot < grid().cellCount() && card && !isOver() &&
           !m_scene.view.position.called.contains(card->numberAt(spot));
}

void BingoBoard::press(int spot) {
    m_cursor = spot;
    clearTyping();
    if (const std::optional<Card>& card = m_scene.view.cards[m_scene.largeSeat])
        emit entryChosen(card->numberAt(spot));
}

void BingoBoard::paintBackdrop(QPainter& painter) const {
    for (int seat = 0; seat < m_scene.seated.size(); ++seat)
        paintCardGround(painter, cardRect(seat), grid(), colourOf(m_scene.seated.character(seat)).darker(118));
    fillRounded(painter, rail, rail.height() / 2, faded(theme().text, 0.08));
}

void BingoBoard::paintScene(QPainter& painter) const {
    for (int seat = 0; seat < m_scene.seated.size(); ++seat) {
        paintOwner(painter, seat);
        paintCard(painter, seat);
    }
    paintRail(painter);
    for (const int seat : m_scene.shouting)
        paintShout(painter, seat);
}

void BingoBoard::paintCard(QPainter& painter, int seat) const {
    const QRectF rect = cardRect(seat);
    const std::optional<Card>& card = m_scene.view.cards[seat];
    const double unit = rect.width() / 100;
    if (!card)
        return paintCardBack(painter, rect, grid(), colourOf(m_scene.seated.character(seat)).darker(118));
    const auto shade = [&](int cell, const QColor& colour) {
        fillRounded(painter, inset(cellRect(rect, grid(), cell), unit * 0.7), unit * 2.2, colour);
    };

    for (Marks cells = m_reason && m_reason->seat == seat ? m_reason->cells : 0; cells != 0; cells &= cells - 1)
        shade(std::countr_zero(cells), colours::reason);
    // The entry in question lights up on every card, to show what it would give the others.
    const int pointed = showsCursor() ? m_cursor : hoveredSpot();
    if (pointed != noSpot && canPress(pointed)) {
        if (const std::optional<int> cell = card->cellOf(m_scene.view.cards[m_scene.largeSeat]->numberAt(pointed)))
            shade(*cell, colours::hover);
    }

    const auto callerOf = [this](int number) {
        const auto call = std::ranges::find(m_scene.calls, number, &Call::number);
        return call == m_scene.calls.end() ? std::nullopt : std::optional(m_scene.seated.character(call->seat));
    };
    paintCardFace(painter, rect,
                  {*card, m_scene.view.pool, m_scene.view.position.called, callerOf,
                   m_scene.calls.isEmpty() ? std::nullopt : std::optional(m_scene.calls.last().number), m_scene.time});
    if (const std::optional<int> cell = m_pointedAt ? card->cellOf(*m_pointedAt) : std::nullopt) {
        outlineRounded(painter, cellRect(rect, grid(), *cell), unit * 2.9, colours::suggestion, unit * 1.4);
        fillStar(painter, cellRect(rect, grid(), *cell).topLeft() + QPointF(3.8, 3.8) * unit, unit * 2.8,
                 colours::suggestion);
    }
    if (seat == m_scene.largeSeat && showsCursor() && !isOver())
        outlineRounded(painter, cellRect(rect, grid(), m_cursor), unit * 2.9, colours::cursor, 5);
}

void BingoBoard::paintOwner(QPainter& painter, int seat) const {
    const QRectF card = cardRect(seat);
    const bool isLarge = card.width() > 300;
    const double radius = isLarge ? 28 : 16;
    const QPointF face(card.left() + radius, card.top() - radius - (isLarge ? 14 : 6));
    const bool isCalling = m_scene.view.position.turn == seat && !isOver();
    if (isCalling)
        outlineCircle(painter, face, radius * 1.18, theme().star, radius / 6);
    paintToken(painter, face, radius, m_scene.seated, seat);

    const std::optional<int> lines = m_scene.view.linesOf(seat);
    const int target = m_scene.view.terms.target;
    const int pips = !lines ? 0 : isLarge ? target : 1;
    const double pitch = isLarge ? 29 : 25;
    for (int pip = 0; pip < pips; ++pip) {
        const QPointF centre(card.right() - pitch * (pips - pip - 0.5), face.y());
        const bool isMade = pip < *lines;
        fillCircle(painter, centre, pitch * 0.45, isMade ? theme().star : theme().paper);
        outlineCircle(painter, centre, pitch * 0.45, colours::pipRim, isMade ? 2.5 : 1);
        drawLabel(painter, squareAround(centre, 12), QString::number(isLarge ? pip + 1 : *lines),
                  {15, isMade ? theme().ink : theme().quietInk, QFont::Bold});
    }
    const double left = face.x() + radius * 1.35;
    drawLabel(painter, {left, face.y() - radius, card.right() - left - pips * pitch - 2, 2 * radius},
              m_scene.seated.name(seat),
              {isLarge ? 23.0 : 17.0, theme().text, isCalling ? QFont::Bold : QFont::Normal, Qt::AlignLeft});
}

void BingoBoard::paintRail(QPainter& painter) const {
    const bool words = m_scene.view.pool.hasWords();
    const double pitch = words ? 124 : 58;
    const qsizetype room = (words ? 7 : 15) - (typed().isEmpty() ? 0 : words ? 2 : 3);
    const QList<Call> latest = m_scene.calls.last(std::min(room, m_scene.calls.size()));
    QRectF ball(rail.left() + 9, rail.center().y() - 26, pitch - 6, 52);
    for (qsizetype index = 0; index < latest.size(); ++index, ball.translate(pitch, 0)) {
        const QColor colour = colourOf(m_scene.seated.character(latest[index].seat));
        const QString text = m_scene.view.pool.textOf(latest[index].number);
        const double grown = index + 1 == latest.size() ? 12 * phase(m_scene.time, 0, 0.6, QEasingCurve::OutBack) : 0;
        const QRectF shape = inset(ball, -grown).translated(grown, 0);
        const auto paintBall = [&](QPainter& target) {
            fillRounded(target, shape, shape.height() / 2, colour);
            fillRounded(target, inset(shape, shape.height() / 8), shape.height() * 3 / 8, theme().paper);
            drawEntry(target, inset(shape, shape.height() / 7), text, shape.height() * 0.38, theme().ink);
        };
        if (grown == 0)
            drawSprite(painter, shape, "ball " + colour.name() + text, paintBall);
        else
            paintBall(painter);
    }
    if (!typed().isEmpty() && !isOver()) {
        const QRectF field(rail.right() - (words ? 230 : 150), ball.top(), words ? 222 : 142, ball.height());
        fillRounded(painter, field, 26, theme().paper);
        outlineRounded(painter, field, 26, colours::cursor, 3);
        drawLabel(painter, inset(field, 8), typed() + " ↵", {24, theme().ink, QFont::Bold});
    }
}

void BingoBoard::paintShout(QPainter& painter, int seat) const {
    const double grown = phase(m_scene.time, 0.5, 1, QEasingCurve::OutBack);
    const bool isDuel = m_scene.seated.size() == 2;
    const bool isLarge = seat == m_scene.largeSeat;
    const QRectF card = cardRect(seat);
    const PainterScope scope(painter);
    if (isDuel)
        painter.translate(isLarge ? QPointF(700, 562) : QPointF(790, 478));
    else
        painter.translate(card.center().x(), isLarge ? card.top() - 40 : card.bottom() + 4);
    const double size = grown * (isDuel || isLarge ? 1 : card.width() / 250);
    painter.scale(size, size);
    painter.rotate(-4);
    const QRectF bubble(-125, -37, 250, 74);
    fillRounded(painter, bubble, 37, theme().white);
    outlineRounded(painter, bubble, 37, theme().star, 5);
    fillCircle(painter, {-88, 0}, 22, colourOf(m_scene.seated.character(seat)));
    drawLabel(painter, squareAround({-88, 0}, 22), "★", {24, theme().white});
    drawLabel(painter, bubble.adjusted(62, 0, -16, 0), tr("%n line(s)!", nullptr, *m_scene.view.linesOf(seat)),
              {38, colourOf(m_scene.seated.character(seat)), QFont::Bold});
}

QString BingoBoard::typed() const {
    return m_digits.number() ? QString::number(*m_digits.number()) : m_letters.text();
}

std::optional<int> BingoBoard::typedCell() const {
    const std::optional<Card>& card = m_scene.view.cards[m_scene.largeSeat];
    QList<int> numbers = card ? card->numbers() : QList<int>();
    std::ranges::stable_sort(numbers, {}, [this](int number) { return m_scene.view.position.called.contains(number); });
    const std::optional<int> found = m_scene.view.pool.find(typed(), numbers);
    return found ? card->cellOf(*found) : std::nullopt;
}

void BingoBoard::clearTyping() {
    m_digits.clear();
    m_letters.clear();
    update();
}

void BingoBoard::inputMethodEvent(QInputMethodEvent* event) {
    m_letters.compose(*event);
    m_cursor = typedCell().value_or(m_cursor);
    update();
}

void BingoBoard::keyPressEvent(QKeyEvent* event) {
    const Pool& pool = m_scene.view.pool;
    const QString before = typed();
    if (pool.hasWords() ? m_letters.type(*event)
                        : m_digits.type(*event, [&](int number) { return number <= pool.size(); })) {
        m_cursor = typedCell().value_or(m_cursor);
    } else if (isOver()) {
        // The Enter after an entry typed too late must not start a new game before the result is seen.
        if (isEnter(*event) && !before.isEmpty())
            clearTyping();
        else
            BoardWidget::keyPressEvent(event);
    } else if (const QPoint step = arrowOf(*event); !step.isNull()) {
        clearTyping();
        m_cursor = cellBeside(grid(), m_cursor, step);
    } else if (!isEnterOrSpace(*event)) {
        BoardWidget::keyPressEvent(event);
    } else if (!before.isEmpty() && !typedCell()) {
        clearTyping();
        emit notOnCard(before);
    } else if (!event->isAutoRepeat()) {
        press(typedCell().value_or(m_cursor));
    }
}

} // namespace madang::bingo
