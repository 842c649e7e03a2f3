#include "games/bridge/view/play/review_board.h"

#include "core/words/sentences.h"
#include "games/bridge/view/bridge_colours.h"
#include "games/bridge/view/card_painting.h"
#include "games/bridge/words/board_words.h"
#include "games/bridge/words/coach_words.h"
#include "games/bridge/words/score_words.h"
#include "widgets/board/painting.h"
#include "widgets/page/keys.h"
#include "widgets/style/theme.h"

namespace madang::bridge {

namespace {

constexpr QSizeF reviewSize(1120, 720);
constexpr double topHeight = 276;
constexpr QRectF handsArea(0, 0, 530, topHeight);
constexpr QRectF auctionArea(540, 0, 280, topHeight);

QColor colourOfBlame(Slip::Blame blame, Mode mode) {
    if (blame == Slip::Blame::Unjudged && mode != Mode::Explore)
        return colours::paleText;
    return blame == Slip::Blame::Guess ? colours::guess : colours::vulnerable;
}

} // namespace

void ReviewBoard::showBoard(const FeltScene& scene, const std::optional<Review>& review,
                            const QList<CallVerdict>& verdicts) {
    const Sight& sight = scene.view.sight;
    if (sight.play != play() || sight.hands != m_scene.view.sight.hands || sight.auction != m_scene.view.sight.auction)
        m_isPersonsChoice = false;
    m_scene = scene;
    m_auction = sight.auction ? scene.auctionCard(auctionArea) : AuctionCard();
    m_review = review;
    m_verdicts = verdicts;
    if (!m_isPersonsChoice)
        m_chosen = firstMistake();
    repaintBackdrop();
}

QSizeF ReviewBoard::canvasSize() const {
    return reviewSize;
}

int ReviewBoard::firstMistake() const {
    if (const auto wrong = std::ranges::find(m_verdicts, CallVerdict::Kind::Wrong, &CallVerdict::kind);
        wrong != m_verdicts.end())
        return cardCount() + wrong->index;
    for (const Slip& slip : m_review.value_or(Review()).slips) {
        if (slip.blame == Slip::Blame::Mistake || m_scene.view.mode == Mode::Explore)
            return slip.index;
    }
    return noSpot;
}

std::optional<int> ReviewBoard::chosenCard() const {
    return m_chosen != noSpot && m_chosen < cardCount() ? std::optional(m_chosen) : std::nullopt;
}

std::optional<int> ReviewBoard::chosenCall() const {
    return m_chosen >= cardCount() ? std::optional(m_chosen - cardCount()) : std::nullopt;
}

QString ReviewBoard::describeClaim() const {
    if (!m_scene.view.claimed)
        return {};
    return tr("A claim gave declarer %1 of the last %n trick(s).", nullptr, play().tricksLeft())
        .arg(*m_scene.view.claimed - play().declarersTricks());
}

QString ReviewBoard::comment() const {
    if (m_chosen != noSpot)
        return spotName(m_chosen);
    if (cardCount() == 0)
        return describeClaim();
    if (!m_review)
        return tr("Going through the cards…");
    return m_scene.view.claimed ? runTogether({describeClaim(), tr("No card before that was a mistake.")})
                                : tr("No mistakes by what could be seen. Choose any card or call to hear about it.");
}

QRectF ReviewBoard::cell(Seat seat, int trick) const {
    const int row = (3 + indexOf(seat) - indexOf(play().declarer())) % 4; // from the opening leader on
    return {150.0 + trick * 72, topHeight + 36 + row * 95, 54, 72};
}

QRectF ReviewBoard::spotRect(int spot) const {
    return spot < cardCount() ? cell(play().all()[spot].seat, spot / 4) : m_auction.cellOf(spot - cardCount());
}

std::optional<Slip> ReviewBoard::slipAt(int index) const {
    for (const Slip& slip : m_review.value_or(Review()).slips) {
        if (slip.index == index)
            return slip;
    }
    return std::nullopt;
}

std::optional<CallVerdict> ReviewBoard::verdictAt(int index) const {
    const auto found = std::ranges::find(m_verdicts, index, &CallVerdict::index);
    return found == m_verdicts.end() ? std::nullopt : std::optional(*found);
}

QString ReviewBoard::spotName(int spot) const {
    const BridgeCoach coach(m_scene.notation);
    if (const int call = spot - cardCount(); call >= 0) {
        if (const std::optional<CallVerdict> verdict = verdictAt(call))
            return coach.explain(*verdict, m_auction.auction,
                                 *m_scene.view.sight.hands[m_auction.auction.seatOf(call)]);
        return m_auction.titleOf(call) + " · " + m_auction.explanationOf(call);
    }
    const PlayedCard played = play().all()[spot];
    const QString trick = QString::number(spot / 4 + 1);
    const QString name = m_scene.words().nameAt(played.seat);
    const std::optional<Slip> slip = slipAt(spot);
    return slip ? tr("Trick %1, %2: %3").arg(trick, name, coach.explain(*slip, played.card))
                : tr("Trick %1, %2: %3.").arg(trick, name, spokenName(played.card));
}

void ReviewBoard::press(int spot) {
    m_chosen = spot;
    m_isPersonsChoice = true;
    emit choiceChanged();
}

void ReviewBoard::paintHands(QPainter& painter) const {
    fillRounded(painter, handsArea, 14, theme().paper);
    for (const Seat seat : allSeats) {
        const QPointF corner = std::array{QPointF(184, 140), QPointF(12, 72), QPointF(184, 4), QPointF(356, 72)}.at(
            indexOf(m_scene.side(seat)));
        const Hand hand = *m_scene.view.sight.hands[seat];
        const QString caption = m_scene.words().nameAt(seat) + " · " + tr("%n point(s)", nullptr, hand.points());
        drawLabel(painter, {corner, QSizeF(168, 22)}, caption, {16, theme().quietInk, QFont::Bold, Qt::AlignLeft});
        paintHand(painter, {corner + QPointF(0, 21), QSizeF(166, 110)}, hand,
                  {m_scene.notation, theme().ink, colours::redSuit});
    }
}

void ReviewBoard::paintScore(QPainter& painter) const {
    const QRectF area(QPointF(m_scene.view.sight.auction ? auctionArea.right() + 10 : auctionArea.left(), 0),
                      QPointF(reviewSize.width(), topHeight));
    fillRounded(painter, area, 14, theme().paper);
    QRectF line(area.left() + 12, 8, area.width() - 24, 28);
    drawLabel(painter, line, m_scene.words().contract(), {21, theme().ink, QFont::Bold, Qt::AlignLeft});
    line.translate(0, 27);
    const QString taken = tr("Tricks won: %1. Needed: %2.")
                              .arg(m_scene.view.declarersTricks())
                              .arg(m_scene.view.contract->tricksNeeded());
    drawLabel(painter, line, taken, {19, theme().quietInk, QFont::Normal, Qt::AlignLeft});
    const QList<ScoreWords::Line> parts = ScoreWords::linesOf(m_scene.view);
    line.translate(0, 4);
    for (const ScoreWords::Line& part : parts) {
        const bool isTotal = &part == &parts.last();
        line.translate(0, isTotal ? 32 : 28);
        if (isTotal)
            painter.fillRect(QRectF(line.left(), line.top() - 2, line.width(), 1.5), theme().ink);
        const QFont::Weight weight = isTotal ? QFont::Bold : QFont::Normal;
        drawLabel(painter, line.adjusted(0, 0, -48, 0), part.what, {19, theme().ink, weight, Qt::AlignLeft});
        drawLabel(painter, line, QString::number(part.points), {20, theme().ink, weight, Qt::AlignRight});
    }
}

void ReviewBoard::paintTricks(QPainter& painter) const {
    for (const Seat seat : allSeats)
        drawLabel(painter, {0, cell(seat, 0).top(), 136, 70}, m_scene.words().nameAt(seat),
                  {20, theme().white, QFont::Bold, Qt::AlignRight});
    for (int trick = 0; trick < handSize; ++trick) {
        drawLabel(painter, {cell(Seat::North, trick).left(), topHeight + 4, 54, 22}, QString::number(trick + 1),
                  {15, colours::paleText});
        for (const Seat seat : allSeats)
            fillRounded(painter, cell(seat, trick), 5, faded(colours::plate, 0.4));
    }
    for (int spot = 0; spot < cardCount(); ++spot) {
        const QRectF rect = spotRect(spot);
        const CardPlay::Cards trick = play().trick(spot / 4);
        paintCard(painter, rect, play().all()[spot].card, m_scene.notation);
        if (trick.size() == 4 && play().winnerOf(trick) == play().all()[spot])
            fillStar(painter, rect.bottomLeft() + QPointF(11, -12), 9, theme().star);
        if (spot % 4 == 0)
            drawChevron(painter, {rect.center().x(), rect.top() - 6}, {0, 1}, 5, roundPen(theme().white, 2.5));
        if (const std::optional<Slip> slip = slipAt(spot)) {
            const QColor colour = colourOfBlame(slip->blame, m_scene.view.mode);
            const QRectF tag(rect.left() - 2, rect.bottom() - 1, rect.width() + 4, 21);
            const QString sign = slip->blame == Slip::Blame::Guess ? "?" : "→";
            outlineRounded(painter, rect, 5, colour, 4);
            fillRounded(painter, tag, 5, colour);
            drawLabel(painter, tag, sign + textOf(slip->better.card, m_scene.notation),
                      {16, colour == colours::vulnerable ? theme().white : theme().ink, QFont::Bold});
        }
    }
    if (m_scene.view.claimed) {
        const int first = std::min(handSize - 1, (cardCount() + 3) / 4);
        const QRectF rest = cell(clockwise(play().declarer(), 1), first) | cell(play().declarer(), handSize - 1);
        drawParagraph(painter, rest, first * 4 >= cardCount() ? describeClaim() : QString(),
                      {26, theme().white, QFont::Bold});
    }
    const QString key = m_scene.view.mode == Mode::Explore
                            ? tr("A red frame cost a trick, and a better card is under it.")
                            : tr("A red frame is a mistake, a gold one a guess, and a pale one a computer's slip.");
    drawLabel(painter, {0, 694, reviewSize.width(), 26},
              runTogether({tr("An arrow marks the lead, and a star the winner."), key}), {18, theme().white});
}

void ReviewBoard::paintBackdrop(QPainter& painter) const {
    if (m_scene.seated.size() == 0)
        return;
    paintHands(painter);
    if (m_scene.view.sight.auction)
        m_auction.paint(painter);
    for (const CallVerdict& verdict : m_verdicts) {
        if (verdict.kind != CallVerdict::Kind::Right)
            m_auction.outline(painter, verdict.index,
                              verdict.kind == CallVerdict::Kind::Wrong ? colours::vulnerable : colours::guess);
    }
    if (m_scene.view.contract) {
        paintScore(painter);
        paintTricks(painter);
    }
}

void ReviewBoard::paintScene(QPainter& painter) const {
    for (const int spot : {hoveredSpot(), m_chosen}) {
        if (spot != noSpot && spot < spotCount())
            outlineRounded(painter, inset(spotRect(spot), spot < cardCount() ? -2 : -1), 8, colours::cursor,
                           spot == m_chosen ? 4 : 2);
    }
}

/// Left and Right go through the calls and the cards in the order in which they were made, and Up and Down by rounds.
void ReviewBoard::keyPressEvent(QKeyEvent* event) {
    const QPoint step = arrowOf(*event);
    if (step.isNull() || spotCount() == 0)
        return BoardWidget::keyPressEvent(event);
    const int calls = spotCount() - cardCount();
    const int from = (m_chosen + calls) % spotCount();
    const int to = m_chosen == noSpot ? 0 : std::clamp(from + step.x() + 4 * step.y(), 0, spotCount() - 1);
    press((to + cardCount()) % spotCount());
}

} // namespace madang::bridge
