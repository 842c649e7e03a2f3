#include "games/dice/view/dice_board.h"

#include "games/dice/view/dice_colours.h"
#include "games/dice/view/oval.h"
#include "games/dice/view/table_painting.h"
#include "games/dice/words/dice_words.h"
#include "widgets/board/painting.h"
#include "widgets/board/sprite.h"
#include "widgets/style/theme.h"
#include "widgets/table/characters.h"

#include <cmath>
#include <numbers>

namespace madang::dice {
namespace {

constexpr QRectF messageRect(275, 296, 350, 62);
constexpr double cupScale = 0.78;
constexpr double ladderTop = 558;
constexpr double rungPitch = 880.0 / Value::count;

QColor stampColourOf(const Event& answer) {
    if (answer.kind == Choice::Kind::Doubt)
        return answer.claimersGain() < 0 ? colours::bluff : colours::truth;
    return answer.shown < answer.before.claim ? colours::fellShort : colours::safe;
}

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
    return {900, 636};
}

QRectF DiceBoard::spotRect(int spot) const {
    if (spot == cupSpot)
        return {cupFoot() - QPointF(105, 190) * cupScale, QSizeF(210, 220) * cupScale};
    return {10 + spot * rungPitch, ladderTop, rungPitch, 48};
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
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours::wood.darker(170));
    painter.drawEllipse(inset(feltRect, -18).translated(0, 10));
    painter.setBrush(colours::wood.lighter(125));
    painter.drawEllipse(inset(feltRect, -18));
    QRadialGradient felt(feltRect.center(), 400);
    felt.setStops({{0, theme().felt.lighter(130)}, {1, theme().felt.darker(115)}});
    painter.setBrush(felt);
    painter.drawEllipse(feltRect);
    painter.setPen(QPen(faded(theme().white, 0.1), 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(inset(feltRect, 30));

    const auto caption = [&](int first, int last, const QString& text, Qt::Alignment alignment) {
        drawLabel(painter, (spotRect(first) | spotRect(last)).translated(0, 40).adjusted(2, 10, -2, -10), text,
                  {17, colours::caption, QFont::Normal, alignment});
    };
    caption(0, 12, tr("From low to high →"), Qt::AlignLeft);
    caption(13, 15, tr("Doubles"), Qt::AlignLeft);
    caption(15, 20, tr("21: 2 points · 42: 3 points"), Qt::AlignRight);
}

/// It slides over from the last claimer as it is shaken.
QPointF DiceBoard::cupFoot() const {
    const Oval oval(m_scene.seated);
    const int before = (m_scene.open.claimer + m_scene.seated.size() - 1) % m_scene.seated.size();
    return along(oval.cupOf(before), oval.cupOf(m_scene.open.claimer),
                 phase(m_scene.shake, 0, 0.6, QEasingCurve::InOutQuad));
}

void DiceBoard::paintScene(QPainter& painter) const {
    for (const Value value : allValues)
        paintRung(painter, value);
    paintSeats(painter);

    const bool doubted = m_scene.answer && m_scene.answer->kind == Choice::Kind::Doubt;
    const double lean = 7 * std::sin(m_scene.shake * 8 * std::numbers::pi) * std::sin(m_scene.shake * std::numbers::pi);
    const double lift = doubted ? phase(m_scene.reveal, 0.3, 1, QEasingCurve::OutCubic) : m_turn.roll ? 1 : 0;
    {
        const PainterScope scope(painter);
        painter.translate(cupFoot());
        painter.scale(cupScale, cupScale);
        paintCup(painter, {}, lift, lean, doubted ? m_scene.answer->shown : m_turn.roll);
    }
    if (m_scene.open.claim && !(m_scene.answer && m_scene.reveal >= 1)) // then the stamp takes its place
        paintSpeech(painter, *m_scene.open.claim);
    if (m_scene.answer)
        return paintAnswer(painter, *m_scene.answer);
    const QString rolled = m_turn.roll ? tr("You rolled %1.").arg(nameOf(*m_turn.roll)) + '\n' : QString();
    drawParagraph(painter, messageRect, rolled + m_turn.prompt, {21, theme().white, QFont::Bold});
}

/// Beside the cup and towards the middle, where no seat has its name or its chips.
QPointF DiceBoard::spareRoom() const {
    return {cupFoot().x() + (cupFoot().x() > feltRect.center().x() + 1 ? -165 : 165), 194};
}

void DiceBoard::paintSpeech(QPainter& painter, Value claim) const {
    const PainterScope scope(painter);
    painter.translate(spareRoom());
    const double grown = phase(m_scene.speech, 0, 1, QEasingCurve::OutBack);
    painter.scale(grown, grown);
    paintToken(painter, {-72, 0}, 19, m_scene.seated, m_scene.open.claimer);
    const QRectF bubble(-44, -26, 134, 52);
    fillRounded(painter, bubble, 14, theme().paper);
    painter.drawPolygon(QPolygonF({{-43, -8}, {-53, 0}, {-43, 8}}));
    paintRoll(painter, {bubble.left() + 44, 0}, 32, claim);
    drawLabel(painter, bubble.adjusted(82, 0, -4, 0), QString::number(claim.number()), {30, theme().ink, QFont::Bold});
}

void DiceBoard::paintSeats(QPainter& painter) const {
    const OpenPosition& paid = m_scene.answer && m_scene.payment > 0.7 ? m_scene.answer->after : m_scene.open;
    for (int seat = 0; seat < m_scene.seated.size(); ++seat)
        Oval(m_scene.seated)
            .paintPlayer(painter, seat, paid.points[seat], seat == m_scene.open.toMove() && !paid.isOver());
}

void DiceBoard::paintAnswer(QPainter& painter, const Event& answer) const {
    const QPointF spare = spareRoom();
    const double side = spare.x() < cupFoot().x() ? -1 : 1;
    if (answer.kind == Choice::Kind::Believe) {
        const double thrown = phase(m_scene.reveal, 0, 1, QEasingCurve::OutCubic);
        paintRoll(painter, spare + QPointF(side * 60 * (1 - thrown), 68), 50, answer.shown, m_scene.reveal);
    }
    const bool settled = m_scene.reveal >= 1;
    drawParagraph(painter, messageRect, describe(m_scene.seated, answer).at(settled ? 1 : 0),
                  {19, theme().white, QFont::Bold});
    if (!settled)
        return;
    const int gain = answer.claimersGain();
    const auto [payer, payee] = gain < 0 ? std::pair(answer.before.claimer, answer.before.answerer())
                                         : std::pair(answer.before.answerer(), answer.before.claimer);
    Oval(m_scene.seated).paintPayment(painter, payer, payee, std::abs(gain), m_scene.payment);

    const double size = 1.8 - 0.8 * phase(m_scene.payment, 0, 0.3, QEasingCurve::InQuad);
    const QRectF shape(-88, -27, 176, 54);
    painter.translate(spare);
    painter.rotate(-7);
    painter.scale(size, size);
    fillRounded(painter, shape, 12, stampColourOf(answer));
    outlineRounded(painter, shape, 12, theme().white, 4);
    drawLabel(painter, inset(shape, 8), stampOf(answer), {34, theme().white, QFont::Bold});
}

void DiceBoard::paintRung(QPainter& painter, Value value) const {
    const QRectF rung = spotRect(value.rank()).adjusted(1.5, 0, -1.5, 0);
    const bool isSaid = value == m_scene.open.claim;
    const bool isShown = m_scene.answer && m_scene.reveal >= 1 && value == m_scene.answer->shown;
    std::optional<QColor> lit;
    if (isShown || isSaid || (m_turn.canClaim && value == m_selection))
        lit = isShown ? colours::truth : isSaid ? colours::bluff : colours::safe;
    const bool pointed = m_turn.canClaim && (hoveredSpot() == value.rank() || m_entry.number() == value.highDie());
    drawSprite(painter, rung, QString::asprintf("rung %d %u %d", value.number(), lit.value_or(QColor()).rgb(), pointed),
               [&](QPainter& target) { paintValueTile(target, rung, value, lit, pointed); });

    QString label;
    if (const int percent = m_turn.advice ? qRound(100 * (*m_turn.advice)[value.rank()]) : 0; percent > 0)
        label = QString::number(percent) + '%';
    else if (isShown)
        label = m_scene.answer->kind == Choice::Kind::Doubt ? tr("had") : tr("rolled");
    else if (isSaid)
        label = tr("said");
    else if (value == m_turn.roll)
        label = "▼";
    drawLabel(painter, {rung.left() - 4, rung.top() - 25, rung.width() + 8, 23}, label,
              {16, theme().white, QFont::Bold});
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
