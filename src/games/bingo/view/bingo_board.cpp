#include "games/bingo/view/bingo_board.h"

#include "games/bingo/view/bingo_colours.h"
#include "games/bingo/view/card_painting.h"
#include "widgets/board/painting.h"
#include "widgets/board/sprite.h"
#include "widgets/table/characters.h"

namespace madang::bingo {
namespace {

constexpr QRectF largeCard(16, 66, 440, 440);
constexpr QRectF rail(16, 522, 908, 128);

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

void BingoBoard::pointOut(const std::optional<Case>& why) {
    const std::optional<Card>& card = m_scene.view.cards[m_scene.largeSeat];
    if (why && card && !m_reviewing && (!m_case || m_case->better != why->better))
        m_cursor = card->cellOf(why->better).value_or(m_cursor);
    m_case = why;
    update();
}

void BingoBoard::showReview(const Review* review) {
    m_reviewing = review != nullptr;
    m_rows = review && review->slip() ? std::optional(ContinuationRows(*review, m_scene.seated, rail)) : std::nullopt;
    if (review)
        pointOut(m_rows && !review->excursion() ? std::optional(review->slip()->why) : std::nullopt);
    update();
}

int BingoBoard::cursorSpot() const {
    return m_rows && m_rows->presentBall() ? cellCount() + *m_rows->presentBall() : m_cursor;
}

QSizeF BingoBoard::canvasSize() const {
    return {940, 654};
}

int BingoBoard::seatOf(int spot) const {
    return (m_scene.largeSeat + spot / grid().cellCount()) % m_scene.seated.size();
}

QRectF BingoBoard::cardRect(int seat) const {
    const int others = m_scene.seated.size() - 1;
    const int place = (seat - m_scene.largeSeat + others) % (others + 1);
    if (others == 1)
        return largeCard.translated(seat * (rail.width() - largeCard.width()), 0);
    if (seat == m_scene.largeSeat)
        return largeCard;
    const int columns = others <= 4 ? 2 : others <= 6 ? 3 : 4;
    const int row = place / columns;
    const double pitch = 450.0 / columns;
    const double side = std::min(pitch - 10, 192.0);
    return {484 + place % columns * pitch, 66 + row * 248.0, side, side};
}

QRectF BingoBoard::spotRect(int spot) const {
    if (spot >= cellCount())
        return m_rows->ballRect(spot - cellCount());
    return cellRect(cardRect(seatOf(spot)), grid(), spot % grid().cellCount());
}

QString BingoBoard::spotName(int spot) const {
    if (spot >= cellCount())
        return m_rows->ballName(spot - cellCount());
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
    if (spot >= cellCount())
        return true;
    const std::optional<Card>& card = m_scene.view.cards[m_scene.largeSeat];
    return spot < grid().cellCount() && card && !isOver() &&
           !m_scene.view.position.called.contains(card->numberAt(spot));
}

void BingoBoard::press(int spot) {
    if (spot >= cellCount()) {
        emit excursionChosen(m_rows->excursionAt(spot - cellCount()));
        return;
    }
    m_cursor = spot;
    clearTyping();
    if (const std::optional<Card>& card = m_scene.view.cards[m_scene.largeSeat])
        emit entryChosen(card->numberAt(spot));
}

void BingoBoard::paintBackdrop(QPainter& painter) const {
    for (int seat = 0; seat < m_scene.seated.size(); ++seat)
        paintCardGround(painter, cardRect(seat), grid(), colourOf(m_scene.seated.character(seat)).darker(118));
}

void BingoBoard::paintScene(QPainter& painter) const {
    for (int seat = 0; seat < m_scene.seated.size(); ++seat) {
        paintOwner(painter, seat);
        paintCard(painter, seat);
    }
    if (m_rows)
        m_rows->paint(painter);
    else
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

    // The entry in question lights up on every card, to show what it would give the others.
    const int pointed = showsCursor() ? m_cursor : hoveredSpot();
    if (pointed != noSpot && !isOver() && canPress(pointed)) {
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
    if (m_case)
        paintCase(painter, seat);
    if (seat == m_scene.largeSeat && showsCursor() && !isOver())
        outlineRounded(painter, cellRect(rect, grid(), m_cursor), unit * 2.9, colours::cursor, 5);
}

/// The better call has a star and the worse a cross, so that they differ by more than colour.
void BingoBoard::paintCase(QPainter& painter, int seat) const {
    const QRectF rect = cardRect(seat);
    const double unit = rect.width() / 100;
    for (const Reason& reason : m_case->reasons) {
        const QPen pen(reason.isAgainst() ? colours::mistake : colours::suggestion, unit, Qt::DashLine, Qt::RoundCap);
        for (const Marks line : reason.isAgainst() == (seat != m_case->seat) ? reason.lines : QList<Marks>())
            circleLine(painter, rect, grid(), line, pen);
    }
    for (const std::optional<int> number : {std::optional(m_case->better), m_case->worse}) {
        if (!number)
            continue;
        const bool isBetter = number == m_case->better;
        const QRectF cell = cellRect(rect, grid(), *m_scene.view.cards[seat]->cellOf(*number));
        const QPointF corner = cell.topLeft() + QPointF(3, 3) * unit;
        fillCircle(painter, corner, unit * 3.4, isBetter ? colours::suggestion : colours::mistake);
        drawLabel(painter, squareAround(corner, unit * 3.4), isBetter ? "★" : "×",
                  {unit * 4.8, theme().white, QFont::Bold});
    }
}

void BingoBoard::paintOwner(QPainter& painter, int seat) const {
    const QRectF card = cardRect(seat);
    const bool isLarge = card.width() > 300;
    const double radius = isLarge ? 25 : 16;
    const QPointF face(card.left() + radius, card.top() - radius - (isLarge ? 10 : 6));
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
    const int columns = words ? 7 : 15;
    const QSizeF pitch((rail.width() - 16) / columns, (rail.height() - 12) / 2);
    const qsizetype room = 2 * columns - (typed().isEmpty() ? 0 : words ? 2 : 3);
    const QList<Call> latest = m_scene.calls.last(std::min(room, m_scene.calls.size()));
    fillRounded(painter, rail, 34, faded(theme().text, 0.08));
    for (int index = 0; index < latest.size(); ++index) {
        const int row = index / columns;
        const QColor colour = colourOf(m_scene.seated.character(latest[index].seat));
        const QString text = m_scene.view.pool.textOf(latest[index].number);
        const QRectF ball =
            inset({rail.topLeft() + QPointF(8 + index % columns * pitch.width(), 6 + row * pitch.height()), pitch}, 4);
        if (index + 1 == latest.size())
            paintBall(painter, inset(ball, -5 * phase(m_scene.time, 0, 0.6, QEasingCurve::OutBack)), colour, text);
        else
            drawSprite(painter, ball, "ball " + colour.name() + text,
                       [&](QPainter& target) { paintBall(target, ball, colour, text); });
    }
    if (!typed().isEmpty() && !isOver()) {
        const QRectF field(rail.right() - (words ? 230 : 150), rail.bottom() - 60, words ? 222 : 142, 52);
        fillRounded(painter, field, 26, theme().paper);
        outlineRounded(painter, field, 26, colours::cursor, 3);
        drawLabel(painter, inset(field, 8), typed() + " ↵", {24, theme().ink, QFont::Bold});
    }
}

void BingoBoard::paintShout(QPainter& painter, int seat) const {
    const double grown = phase(m_scene.time, 0.5, 1, QEasingCurve::OutBack);
    const QRectF card = cardRect(seat);
    const PainterScope scope(painter);
    painter.translate(card.center());
    const double size = grown * card.width() / 330;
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
        emit entryTyped(before);
    } else if (!event->isAutoRepeat()) {
        press(typedCell().value_or(m_cursor));
    }
}

} // namespace madang::bingo
