#include "games/bridge/view/play/felt_painter.h"

#include "games/bridge/model/play/minibridge.h"
#include "games/bridge/view/bridge_colours.h"
#include "games/bridge/view/card_painting.h"
#include "games/bridge/view/diagram_painting.h"
#include "games/bridge/words/coach_words.h"
#include "widgets/board/painting.h"
#include "widgets/style/labels.h"
#include "widgets/style/theme.h"
#include "widgets/table/characters.h"

namespace madang::bridge {
namespace {

constexpr QPointF pack(feltSize.width() / 2, 372);

/// Calls `paint` with the card's rectangle, in a painter that is turned with the card.
template <class Paint>
void paintPosed(QPainter& painter, const Pose& pose, Paint paint) {
    const PainterScope scope(painter);
    painter.translate(pose.centre);
    painter.rotate(pose.degrees);
    const QRectF rect = Pose{{}, pose.width}.rect();
    fillRounded(painter, rect.adjusted(-1.5, -0.5, 1.5, 2.5), pose.width / 10, theme().shadow);
    paint(rect);
}

void paintFaceUp(QPainter& painter, const Pose& pose, Card card, Notation notation,
                 std::optional<QColor> outline = {}) {
    paintPosed(painter, pose, [&](const QRectF& rect) {
        paintCard(painter, rect, card, notation);
        if (outline)
            outlineRounded(painter, rect, pose.width / 11, *outline, pose.width / 20);
    });
}

void paintShaded(QPainter& painter, const Pose& pose, Card card, Notation notation) {
    paintPosed(painter, pose, [&](const QRectF& rect) {
        paintCard(painter, rect, card, notation);
        fillRounded(painter, rect, pose.width / 11, faded(colours::plate, 0.25));
    });
}

} // namespace

void FeltPainter::paint(QPainter& painter) const {
    if (m_scene.seated.size() == 0)
        return;
    for (const Seat seat : allSeats) {
        paintPlayer(painter, seat);
        if (!m_scene.showsBidding() || m_scene.side(seat) == Side::Foot || m_scene.dealing < 1)
            paintHand(painter, seat);
    }
    paintTrick(painter);
    if (m_scene.turn.isAsked && !m_scene.view.contract && !m_scene.view.isBidding)
        paintContracts(painter);
    if (!m_scene.turn.remark.isEmpty())
        paintRemark(painter);
}

std::optional<QColor> FeltPainter::outlineOf(const Choice& choice) const {
    if (choice == m_scene.turn.marked)
        return theme().star;
    return choice == m_pointedAt ? std::optional(colours::cursor) : std::nullopt;
}

void FeltPainter::paintPlayer(QPainter& painter, Seat seat) const {
    const View& view = m_scene.view;
    const QPointF centre = placeOfFace(m_scene.side(seat), view.sight.hands[seat] && !m_scene.showsBidding());
    if (!view.isOver() && seat == view.turn())
        fillCircle(painter, centre, 36, theme().star);
    if (view.mode == Mode::Explore) {
        fillCircle(painter, centre, 30, colours::plate);
        drawLabel(painter, squareAround(centre, 30), initialOf(seat), {26, theme().white, QFont::Bold});
    } else {
        paintToken(painter, centre, 30, m_scene.seated, indexOf(seat));
    }
    const QRectF line(centre.x() - 78, centre.y() + 37, 156, 23);
    drawLabel(painter, line, m_scene.words().nameAt(seat), {18, theme().white, QFont::Bold});
    drawLabel(painter, line.translated(0, 22), m_scene.words().captionAt(seat), {15, colours::paleText});
    if (!m_scene.showsBidding() || !m_scene.coaches || m_scene.dealing < 1)
        return;
    const QString promise = BridgeCoach(m_scene.notation).promiseOf(seat, *view.sight.auction);
    if (m_scene.side(seat) == Side::Head)
        drawParagraph(painter, {285, 6, 400, 70}, BiddingWords::listOf(promise.split('\n')),
                      {20, theme().white, QFont::DemiBold, Qt::AlignLeft});
    else if (m_scene.side(seat) == Side::Foot)
        drawParagraph(painter, {0, 508, 150, 80}, promise, {17, theme().white, QFont::DemiBold});
    else
        drawParagraph(painter, {line.left() - 2, line.top() + 50, line.width() + 4, 130}, promise,
                      {17, theme().white, QFont::DemiBold, Qt::AlignHCenter | Qt::AlignTop});
}

void FeltPainter::paintHand(QPainter& painter, Seat seat) const {
    const auto dealt = [this](const Pose& pose, int index) {
        const double start = 0.05 * index;
        return Pose{pack, 66}.towards(pose, phase(m_scene.dealing, start, start + 0.4, QEasingCurve::OutCubic));
    };
    const auto paintBack = [&](const Pose& pose) {
        paintPosed(painter, pose, [&](const QRectF& rect) { paintCardBack(painter, rect); });
    };
    const Sight& sight = m_scene.view.sight;
    if (!sight.hands[seat]) {
        const auto count = static_cast<int>(handSize - std::ranges::count(sight.play.all(), seat, &PlayedCard::seat));
        for (int index = 0; index < count; ++index)
            paintBack(dealt(poseOfBack(m_scene.side(seat), index, count), index));
    }
    int index = 0;
    for (const LaidCard& laid : m_scene.laidCards(seat)) {
        const Pose pose = dealt(laid.pose, index++);
        if (pose.centre == pack)
            paintBack(pose);
        else if (m_scene.legalCards() != Hand() && seat == sight.play.turn() && !laid.card.isIn(m_scene.legalCards()))
            paintShaded(painter, pose, laid.card, m_scene.notation);
        else
            paintFaceUp(painter, pose, laid.card, m_scene.notation, outlineOf(laid.card));
        paintMarks(painter, laid);
    }
}

void FeltPainter::paintMarks(QPainter& painter, const LaidCard& laid) const {
    if (m_scene.turn.values.isEmpty() || !laid.card.isIn(m_scene.legalCards()))
        return;
    const CardPlay& play = m_scene.view.sight.play;
    const int tricks = tricksAfter(laid.card, m_scene.turn.values);
    const bool isBest = tricks == bestOf(m_scene.turn.values, play).tricks;
    const QRectF rect = laid.pose.rect();
    const bool inFan = m_scene.side(play.turn()) == Side::Foot;
    const QPointF centre =
        inFan ? QPointF(laid.showing.left() + 22, rect.top() + 88) : rect.topLeft() + QPointF(rect.width() * 0.545, 12);
    // In a column it stands between the rank and the suit.
    const QPointF reach = inFan ? QPointF(14, 13) : QPointF(rect.width() * 0.15, 10);
    const QRectF badge(centre - reach, centre + reach);
    // The best are round and the others square, for those who cannot tell the colours apart.
    fillRounded(painter, badge, isBest ? badge.height() / 2 : 2,
                theme().messages.at(isBest ? indexOf(Tone::Good) : indexOf(Tone::Bad)));
    drawLabel(painter, badge, QString::number(tricks), {inFan ? 18.0 : 15.0, theme().white, QFont::Bold});
}

void FeltPainter::paintTrick(QPainter& painter) const {
    const Sight& sight = m_scene.view.sight;
    const CardPlay& play = sight.play;
    if (!m_scene.lastTrick().empty())
        drawLabel(painter, {796, 566, 140, 22}, tr("Last trick"), {15, colours::paleText});
    for (const PlayedCard& played : m_scene.lastTrick())
        paintFaceUp(painter, poseInLastTrick(m_scene.side(played.seat)), played.card, m_scene.notation,
                    played == play.winnerOf(m_scene.lastTrick()) ? std::optional(theme().star) : std::nullopt);

    const bool gathers = m_scene.gathering < 1;
    for (const PlayedCard& played : gathers ? play.trick(play.tricksDone() - 1) : play.openTrick()) {
        Pose pose = poseInTrick(m_scene.side(played.seat));
        if (played == play.all().back() && m_scene.flight < 1) {
            Pose from = poseOfBack(m_scene.side(played.seat), 6);
            const Hand held =
                sight.hands[played.seat].value_or(Hand()).without(play.gone().without(played.card.alone()));
            for (const LaidCard& laid : layOut(held, m_scene.side(played.seat), play.trumps()))
                from = laid.card == played.card ? laid.pose : from;
            pose = from.towards(pose, phase(m_scene.flight, 0, 1, QEasingCurve::OutCubic));
        }
        const bool wins = gathers && m_scene.flight == 1 && played.seat == play.turn();
        if (gathers)
            pose = pose.towards({placeOfFace(m_scene.side(play.turn()), sight.hands[play.turn()].has_value()), 24},
                                phase(m_scene.gathering, 0, 1, QEasingCurve::InCubic));
        paintFaceUp(painter, pose, played.card, m_scene.notation, wins ? std::optional(theme().star) : std::nullopt);
    }
}

void FeltPainter::paintContracts(QPainter& painter) const {
    const View& view = m_scene.view;
    const Hand together =
        view.sight.hands[*view.declarer].value_or(Hand()) | *view.sight.hands[partnerOf(*view.declarer)];
    const Ink ink{m_scene.notation, theme().ink, colours::redSuit};
    for (const Contract& contract : minibridgeContracts(*view.declarer)) {
        const QRectF tile = tileOf(contract);
        const bool game = contract.level > 1;
        fillRounded(painter, tile, 14, game ? colours::gameTile : theme().paper);
        if (const std::optional<QColor> outline = outlineOf(contract))
            outlineRounded(painter, tile, 14, *outline, 6);
        drawLabel(painter, tile.adjusted(4, 2, -4, -46), ink.signOf(contract.strain),
                  {30, ink.of(contract.strain), QFont::Bold});
        drawLabel(painter, tile.adjusted(4, 40, -4, -26), game ? tr("Game", "a contract") : tr("Part score"),
                  {16, theme().ink, QFont::Bold});
        drawLabel(painter, tile.adjusted(4, 60, -4, -6), tr("%n trick(s)", nullptr, contract.tricksNeeded()),
                  {15, theme().quietInk});
        if (!game && view.sight.hands[*view.declarer])
            drawLabel(painter, {tile.left(), tile.top() - 28, tile.width(), 24},
                      contract.strain == Strain::NoTrump
                          ? tr("No trumps")
                          : tr("%n card(s)", nullptr, together.length(allSuits.at(indexOf(contract.strain)))),
                      {16, theme().white, QFont::Bold});
    }
}

void FeltPainter::paintRemark(QPainter& painter) const {
    const TextLook look{19, theme().white, QFont::DemiBold};
    const double width = std::min(600.0, labelWidth(m_scene.turn.remark, look) + 36);
    const QRectF pill(pack.x() - width / 2, 482, width, 40);
    fillRounded(painter, pill, 20, theme().messages.at(indexOf(Tone::Bad)));
    drawLabel(painter, pill, m_scene.turn.remark, look);
}

} // namespace madang::bridge
