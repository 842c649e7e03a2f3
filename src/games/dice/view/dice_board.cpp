#include "games/dice/view/dice_board.h"

#include "games/dice/view/dice_colours.h"
#include "games/dice/view/dice_words.h"
#include "games/dice/view/table_painting.h"
#include "widgets/board/painting.h"
#include "widgets/board/sprite.h"
#include "widgets/style/theme.h"

#include <cmath>
#include <numbers>

namespace madang::dice {
namespace {

constexpr QRectF tableRect(2, 2, 696, 428);
constexpr QRectF messageRect(50, 346, 600, 62);
constexpr QRectF bubbleRect(390, 88, 226, 160);
constexpr QPointF cupFoot(196, 300);
constexpr QPointF claimerSeat(84, 54);
constexpr QPointF answererSeat(616, 54);
constexpr double ladderTop = 460;
constexpr double rungPitch = 696.0 / Value::count;

} // namespace

void DiceBoard::showScene(const Scene& scene) {
    m_scene = scene;
    update();
}

void DiceBoard::showTurn(const Turn& turn) {
    m_turn = turn;
    update();
}

void DiceBoard::select(std::optional<Value> value) {
    m_selection = value;
    emit selectionChanged();
    update();
}

QSizeF DiceBoard::canvasSize() const {
    return {700, 536};
}

QRectF DiceBoard::spotRect(int spot) const {
    if (spot == cupSpot)
        return {cupFoot - QPointF(105, 190), QSizeF(210, 220)};
    return {2 + spot * rungPitch, ladderTop, rungPitch, 46};
}

QString DiceBoard::spotName(int spot) const {
    if (spot == cupSpot)
        return m_turn.roll && peopleAmong(m_scene.seated.players()) == 1
                   ? tr("Your roll: %1").arg(m_turn.roll->number())
                   : tr("Dice cup");
    const Value value = Value::ofRank(spot);
    return tr("%1. Chance to beat it: %2 in 36.").arg(nameOf(value)).arg(value.waysToBeat());
}

void DiceBoard::press(int spot) {
    m_entry.clear();
    if (spot != cupSpot)
        select(Value::ofRank(spot));
}

void DiceBoard::paintBackdrop(QPainter& painter) const {
    fillRounded(painter, tableRect, 58, colours::wood);
    QRadialGradient felt(tableRect.center(), 420);
    felt.setStops({{0, theme().felt.lighter(112)}, {1, theme().felt.darker(108)}});
    fillRounded(painter, inset(tableRect, 12), 47, felt);

    const auto caption = [&](int first, int last, const QString& text, Qt::Alignment alignment) {
        drawLabel(painter, (spotRect(first) | spotRect(last)).translated(0, 38).adjusted(2, 10, -2, -10), text,
                  {15.5, colours::caption, QFont::Normal, alignment});
    };
    caption(0, 12, tr("From low to high →"), Qt::AlignLeft);
    caption(13, 15, tr("Doubles"), Qt::AlignLeft);
    caption(15, 20, tr("21: 2 points · 42: 3 points"), Qt::AlignRight);
}

void DiceBoard::paintScene(QPainter& painter) const {
    for (const Value value : allValues)
        paintRung(painter, value);
    paintSeats(painter);

    const bool doubted = m_scene.answer && m_scene.answer->kind == Choice::Kind::Doubt;
    const double lean = 7 * std::sin(m_scene.shake * 8 * std::numbers::pi) * std::sin(m_scene.shake * std::numbers::pi);
    const double lift = doubted ? phase(m_scene.reveal, 0.3, 1, QEasingCurve::OutCubic) : m_turn.roll ? 1 : 0;
    paintCup(painter, cupFoot, lift, lean, doubted ? m_scene.answer->shown : m_turn.roll);

    if (m_scene.claim) {
        const PainterScope scope(painter);
        const double grown = phase(m_scene.speech, 0, 1, QEasingCurve::OutBack);
        painter.setOpacity(m_scene.speech);
        const QRectF bubble = bubbleRect.translated(60 * (grown - 1), 0);
        const QString speaker = describeClaimer(m_scene.seated, m_scene.claimer);
        const Value claim = *m_scene.claim;
        drawSprite(painter, bubble.adjusted(-claimTail, 0, 0, 0), "claim " + nameOf(claim) + '\n' + speaker,
                   [&](QPainter& target) { paintClaim(target, bubble, speaker, claim); });
    } else if (m_turn.roll) {
        drawLabel(painter, bubbleRect.adjusted(0, 50, 0, -70), tr("You rolled"), {21, theme().white});
        drawLabel(painter, bubbleRect.adjusted(-20, 90, 20, 0), nameOf(*m_turn.roll), {40, theme().white, QFont::Bold});
    }
    if (m_scene.answer)
        paintAnswer(painter, *m_scene.answer);
    else
        drawParagraph(painter, messageRect, m_turn.prompt, {21, theme().white});
}

void DiceBoard::paintSeats(QPainter& painter) const {
    const SeatedPlayers& seated = m_scene.seated;
    const int answerer = (m_scene.claimer + 1) % seated.size();
    seated.paintToken(painter, claimerSeat, 20, m_scene.claimer);
    seated.paintToken(painter, answererSeat, 20, answerer);
    drawLabel(painter, {claimerSeat + QPointF(28, -20), QSizeF(200, 40)}, seated.name(m_scene.claimer),
              {20, theme().white, QFont::Bold, Qt::AlignLeft});
    drawLabel(painter, {answererSeat + QPointF(-228, -20), QSizeF(200, 40)}, seated.name(answerer),
              {20, theme().white, QFont::Bold, Qt::AlignRight});
    drawChevron(painter, along(claimerSeat, answererSeat, 0.5), {1, 0}, 9, roundPen(faded(theme().white, 0.5), 3));
}

void DiceBoard::paintAnswer(QPainter& painter, const Event& answer) const {
    if (answer.kind == Choice::Kind::Believe) {
        const double thrown = phase(m_scene.reveal, 0, 1, QEasingCurve::OutCubic);
        paintRoll(painter, {bubbleRect.center().x() + 100 * (1 - thrown), 298}, 58, answer.shown, m_scene.reveal);
    }
    if (m_scene.isLast)
        return;
    const bool settled = m_scene.reveal >= 1;
    fillRounded(painter, messageRect, 16, theme().feltDark);
    drawParagraph(painter, messageRect.adjusted(12, 0, -12, 0), describe(m_scene.seated, answer).at(settled ? 1 : 0),
                  {20, theme().white, settled ? QFont::Bold : QFont::Normal});

    const int gain = answer.claimersGain();
    for (int coin = 0; coin < std::abs(gain); ++coin) {
        const double flown = phase(m_scene.payment, coin * 0.15, 0.7 + coin * 0.15, QEasingCurve::InOutQuad);
        if (flown <= 0 || flown >= 1)
            continue;
        const QPointF at = along(claimerSeat, answererSeat, gain < 0 ? flown : 1 - flown) +
                           QPointF(0, 40 * std::sin(flown * std::numbers::pi));
        fillCircle(painter, at, 15, colours::gold);
        fillStar(painter, at, 10, theme().paper);
    }
}

void DiceBoard::paintRung(QPainter& painter, Value value) const {
    const QRectF rung = spotRect(value.rank()).adjusted(1.2, 0, -1.2, 0);
    const bool lit = value == (m_turn.canClaim ? m_selection : m_scene.claim);
    const bool pointed = m_turn.canClaim && (hoveredSpot() == value.rank() || m_entry.number() == value.highDie());
    drawSprite(painter, rung, QString::asprintf("rung %d %d %d", value.number(), lit, pointed),
               [&](QPainter& target) { paintValueTile(target, rung, value, lit, pointed); });

    const QRectF above(rung.left() - 1, rung.top() - 24, rung.width() + 2, 22);
    if (const int percent = m_turn.advice ? qRound(100 * (*m_turn.advice)[value.rank()]) : 0; percent > 0)
        drawLabel(painter, above, QString::number(percent) + '%', {14, theme().accent, QFont::Bold});
    else if (value == m_turn.roll)
        drawChevron(painter, above.center() + QPointF(0, 3), {0, 1}, 7, roundPen(theme().accent, 3));
}

void DiceBoard::keyPressEvent(QKeyEvent* event) {
    const bool space = event->key() == Qt::Key_Space;
    if (space && !event->isAutoRepeat() && m_turn.canClaim)
        return emit peekChanged(true);
    if (!space && !isEnter(*event))
        emit touched();
    const QPoint step = arrowOf(*event);
    if (m_turn.canClaim && !step.isNull()) {
        press(m_selection ? std::clamp(m_selection->rank() + step.x() - step.y(), 0, Value::count - 1) : 0);
    } else if (m_turn.canClaim && m_entry.type(*event, [](int number) { return number < 70; })) {
        select(Value::ofNumber(m_entry.number().value_or(0)));
    } else {
        m_entry.clear();
        BoardWidget::keyPressEvent(event);
    }
}

void DiceBoard::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        emit peekChanged(false);
}

void DiceBoard::mousePressEvent(QMouseEvent* event) {
    emit touched();
    if (m_turn.canClaim && event->button() == Qt::LeftButton && spotAt(event->position()) == cupSpot)
        emit peekChanged(true);
    BoardWidget::mousePressEvent(event);
}

void DiceBoard::mouseReleaseEvent(QMouseEvent*) {
    emit peekChanged(false);
}

void DiceBoard::focusOutEvent(QFocusEvent* event) {
    emit peekChanged(false);
    BoardWidget::focusOutEvent(event);
}

} // namespace madang::dice
