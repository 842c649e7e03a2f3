#include "games/bingo/view/bingo_board.h"

#include "games/bingo/view/bingo_colours.h"
#include "games/bingo/view/card_painting.h"
#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

namespace madang::bingo {
namespace {

constexpr QPointF ballCentre(577, 372);

QRectF cardRect(int owner) {
    return owner == personsSeat ? QRectF(4, 44, 430, 430) : QRectF(454, 44, 246, 246);
}

int ownerOf(int spot) {
    return spot < cellCount ? personsSeat : computersSeat;
}

} // namespace

void BingoBoard::showScene(const Scene& scene) {
    const bool wasOver = isOver();
    m_scene = scene;
    if (wasOver && !isOver())
        m_entry.clear();
    update();
}

void BingoBoard::setSeated(const SeatedPlayers& seated) {
    m_seated = seated;
    update();
}

void BingoBoard::suggest(std::optional<int> number) {
    if (number && number != m_suggested)
        m_cursor = m_scene.view.cards[personsSeat]->cellOf(*number);
    m_suggested = number;
    update();
}

void BingoBoard::setReviewing(bool reviewing) {
    m_reviewing = reviewing;
    update();
}

QSizeF BingoBoard::canvasSize() const {
    // The spare room at the foot is where messages come.
    return {704, std::clamp(704.0 * height() / width(), 484.0, 580.0)};
}

QRectF BingoBoard::spotRect(int spot) const {
    return cellRect(cardRect(ownerOf(spot)), spot % cellCount);
}

int BingoBoard::numberAt(int spot) const {
    return m_scene.view.cards[ownerOf(spot)]->numberAt(spot % cellCount);
}

bool BingoBoard::isOver() const {
    return m_reviewing || m_scene.view.isOver();
}

QString BingoBoard::spotName(int spot) const {
    if (isConcealed(ownerOf(spot)))
        return tr("The computer's card, face down");
    const QString cell = ownerOf(spot) == personsSeat ? tr("Your card, row %1, column %2: %3")
                                                      : tr("The computer's card, row %1, column %2: %3");
    const int number = numberAt(spot);
    return cell.arg(spot % cellCount / side + 1)
        .arg(spot % side + 1)
        .arg(m_scene.view.position.called.contains(number) ? tr("%1, called").arg(number) : QString::number(number));
}

bool BingoBoard::canPress(int spot) const {
    return ownerOf(spot) == personsSeat && !isOver() && !m_scene.view.position.called.contains(numberAt(spot));
}

void BingoBoard::press(int spot) {
    m_cursor = spot;
    m_entry.clear();
    emit numberChosen(numberAt(spot));
}

void BingoBoard::paintBackdrop(QPainter& painter) const {
    paintCardGround(painter, cardRect(personsSeat));
    paintCardGround(painter, cardRect(computersSeat));
}

void BingoBoard::paintScene(QPainter& painter) const {
    paintSide(painter, personsSeat);
    paintSide(painter, computersSeat);
    paintBall(painter);
}

void BingoBoard::paintSide(QPainter& painter, int owner) const {
    const QRectF rect = cardRect(owner);
    const std::optional<Card>& card = m_scene.view.cards[owner];
    const double unit = rect.width() / 100;

    const bool concealed = isConcealed(owner);
    // The number in question lights up on both cards, to show what it would give the computer.
    const int pointed = showsCursor() ? m_cursor : hoveredSpot();
    if (!concealed && pointed != noSpot && canPress(pointed))
        fillRounded(painter, inset(cellRect(rect, card->cellOf(numberAt(pointed))), unit * 0.7), unit * 2.2,
                    colours::hover);
    if (concealed)
        paintCardBack(painter, rect);
    else
        paintCardFace(painter, rect, *card, m_scene.view.position.called,
                      {m_scene.lastCall ? m_scene.lastCall->number : 0, m_scene.time});
    if (m_suggested && !concealed) {
        const QRectF cell = cellRect(rect, card->cellOf(*m_suggested));
        outlineCircle(painter, cell.center(), unit * 7.2, colours::suggestion, unit);
        fillStar(painter, cell.topRight() + QPointF(-3.6, 3.6) * unit, unit * 3, colours::suggestion);
    }
    if (owner == personsSeat && showsCursor() && !isOver())
        outlineRounded(painter, cellRect(rect, m_cursor), unit * 2.9, colours::cursor, 5);

    const int target = m_scene.view.terms.target;
    const int lines = m_scene.view.linesOf(owner).value_or(0);
    for (int line = 0; line < target && !concealed; ++line) {
        const QPointF centre(rect.right() - 11 - 21 * (target - 1 - line), 23);
        if (line < lines) {
            fillCircle(painter, centre, 9, colours::mark);
            drawTick(painter, squareAround(centre, 8), roundPen(theme().ink, 2));
        }
        outlineCircle(painter, centre, 8.5, line < lines ? colours::markRim : theme().quiet, 1.5);
    }
    const bool toCall = m_scene.view.position.turn == owner && !isOver();
    m_seated.paintToken(painter, {rect.left() + 20, 20}, 18, owner);
    drawLabel(painter, {rect.left() + 44, 4, rect.width() - 52 - 21 * target, 34}, m_seated.name(owner),
              {owner == personsSeat ? 22.0 : 18.0, toCall ? theme().text : theme().quiet, QFont::Bold, Qt::AlignLeft});
}

void BingoBoard::paintBall(QPainter& painter) const {
    const QRectF caption(cardRect(computersSeat).left(), ballCentre.y() + 64, cardRect(computersSeat).width(), 30);
    const std::optional<int> typed = isOver() ? std::nullopt : m_entry.number();
    if (typed || !m_scene.lastCall) {
        outlineCircle(painter, ballCentre, 54, typed ? theme().accent : theme().line, 3);
        drawLabel(painter, squareAround(ballCentre, 50), typed ? QString::number(*typed) : "?",
                  {52, typed ? theme().accent : theme().quiet, QFont::Bold});
        drawLabel(painter, caption, typed ? tr("Press Enter to call it") : tr("No calls yet"), {18, theme().quiet});
        return;
    }
    drawLabel(painter, caption,
              m_scene.lastCall->caller() == personsSeat ? tr("You called")
                                                        : tr("%1 called").arg(m_seated.name(computersSeat)),
              {18, theme().quiet});
    const double grown = 0.5 + 0.5 * phase(m_scene.time, 0, 0.6, QEasingCurve::OutBack);
    painter.translate(ballCentre);
    painter.scale(grown, grown);
    fillCircle(painter, {0, 4}, 55, colours::markRim);
    fillCircle(painter, {}, 55, colours::mark);
    fillCircle(painter, {}, 40, theme().paper);
    drawLabel(painter, squareAround({}, 40), QString::number(m_scene.lastCall->number), {48, theme().ink, QFont::Bold});
}

void BingoBoard::keyPressEvent(QKeyEvent* event) {
    if (isOver()) {
        // The Enter after a number typed too late must not start a new game before the result is seen.
        if (isEnter(*event) && m_entry.number())
            m_entry.clear();
        else if (!m_entry.type(*event, isNumber))
            BoardWidget::keyPressEvent(event);
    } else if (const QPoint step = arrowOf(*event); !step.isNull()) {
        m_entry.clear();
        m_cursor = cellBeside(m_cursor, step);
    } else if (m_entry.type(*event, isNumber)) {
        if (const std::optional<int> typed = m_entry.number())
            m_cursor = m_scene.view.cards[personsSeat]->cellOf(*typed);
    } else if (isEnterOrSpace(*event)) {
        if (!event->isAutoRepeat())
            press(m_cursor);
    } else {
        BoardWidget::keyPressEvent(event);
    }
}

} // namespace madang::bingo
