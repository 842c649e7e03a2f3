#include "games/bridge/view/auction/bidding_box.h"

#include "games/bridge/view/bridge_colours.h"
#include "games/bridge/words/bidding_words.h"
#include "widgets/board/board_widget.h"
#include "widgets/board/painting.h"
#include "widgets/page/keys.h"
#include "widgets/style/theme.h"

namespace madang::bridge {

void BiddingBox::show(const AuctionCard& card, bool isAsking) {
    const bool isSame = card.auction == m_card.auction;
    m_card = card;
    m_isAsking = isAsking && !isFinished(card.auction.calls);
    if (isSame)
        return;
    m_level = std::min(highestLevel, lowestLevel());
    m_cursor.reset();
    m_marked.reset();
}

void BiddingBox::mark(const std::optional<Call>& call) {
    if (call && call != m_marked)
        putCursorOn(*call);
    m_marked = call;
}

int BiddingBox::lowestLevel() const {
    return cheapestBid(m_card.auction.calls, Strain::NoTrump).level;
}

QList<Call> BiddingBox::callKeys() const {
    QList<Call> calls;
    for (const Strain strain : strainsByRank)
        calls << Call::bid(m_level, strain);
    calls << Call();
    for (const Call& call : {Call{Call::Kind::Double}, Call{Call::Kind::Redouble}}) {
        if (m_isAsking && isLegal(m_card.auction.calls, call))
            calls << call;
    }
    return calls;
}

QList<Call> BiddingBox::legalCalls() const {
    QList<Call> calls{Call(), Call{Call::Kind::Double}, Call{Call::Kind::Redouble}};
    for (int level = 1; level <= highestLevel; ++level) {
        for (const Strain strain : strainsByRank)
            calls << Call::bid(level, strain);
    }
    calls.removeIf([this](const Call& call) { return !m_isAsking || !isLegal(m_card.auction.calls, call); });
    return calls;
}

QRectF BiddingBox::spotRect(int spot) const {
    if (spot < callsMade())
        return m_card.cellOf(spot);
    const QPointF corner = m_area.topLeft() + QPointF(14, 14);
    if (spot < firstCallKey())
        return {corner + QPointF((spot - callsMade()) * 55, 0), QSizeF(50, 46)};
    const int key = spot - firstCallKey();
    if (key < std::ssize(strainsByRank))
        return {corner + QPointF(key * 77, 53), QSizeF(72, 54)};
    // Pass keeps its size, so that Double never comes up under a pointer that was on it.
    return key == std::ssize(strainsByRank) ? QRectF(corner + QPointF(394, 53), QSizeF(108, 54))
                                            : QRectF(corner + QPointF(394, 0), QSizeF(108, 46));
}

std::pair<QString, QString> BiddingBox::meaningAt(int spot) const {
    if (spot < callsMade())
        return {m_card.titleOf(spot), m_card.explanationOf(spot)};
    if (spot < firstCallKey()) {
        const int level = spot - callsMade() + 1;
        return {tr("Level %1").arg(level),
                tr("A bid at this level undertakes to win %1 of the 13 tricks.").arg(book + level)};
    }
    const BiddingWords words(m_card.notation);
    const Call call = callKeys().at(spot - firstCallKey());
    if (!m_card.explains || !canPress(spot))
        return {words.nameOf(call), {}};
    const Meaning meaning = Bidding::of(m_card.auction).meaningOf(call);
    return {words.titleOf(call, meaning), words.explain(meaning)};
}

QString BiddingBox::spotName(int spot) const {
    const auto [title, text] = meaningAt(spot);
    return text.isEmpty() ? title : title + " · " + text;
}

bool BiddingBox::canPress(int spot) const {
    if (!m_isAsking || spot < callsMade() || spot >= spotCount())
        return false;
    return spot < firstCallKey() ? spot - callsMade() + 1 >= lowestLevel()
                                 : isLegal(m_card.auction.calls, callKeys().at(spot - firstCallKey()));
}

int BiddingBox::cursorSpot() const {
    if (!m_cursor || *m_cursor < callsMade())
        return m_cursor.value_or(BoardWidget::noSpot);
    const qsizetype key = m_isAsking ? callKeys().indexOf(legalCalls().at(*m_cursor - callsMade())) : -1;
    return key < 0 ? BoardWidget::noSpot : firstCallKey() + static_cast<int>(key);
}

void BiddingBox::putCursorOn(const Call& call) {
    if (const qsizetype place = legalCalls().indexOf(call); place >= 0) {
        m_cursor = callsMade() + static_cast<int>(place);
        m_level = call.isBid() ? call.level : m_level;
    }
}

std::optional<Call> BiddingBox::press(int spot) {
    if (spot >= firstCallKey())
        return callKeys().at(spot - firstCallKey());
    m_level = spot - callsMade() + 1;
    m_cursor.reset();
    return std::nullopt;
}

void BiddingBox::moveCursor(QPoint step) {
    const QList<Call> legal = legalCalls();
    const int last = callsMade() + static_cast<int>(legal.size()) - 1;
    if (last < 0)
        return;
    const int stride = m_cursor < callsMade() ? 4 : static_cast<int>(strainsByRank.size());
    m_cursor = std::clamp(m_cursor ? *m_cursor + step.x() + step.y() * stride : callsMade(), 0, last);
    if (*m_cursor >= callsMade())
        putCursorOn(legal.at(*m_cursor - callsMade()));
}

bool BiddingBox::usesKey(const QKeyEvent& event) {
    return !arrowOf(event).isNull() || isEnterOrSpace(event) || (event.key() >= Qt::Key_1 && event.key() <= Qt::Key_7);
}

std::optional<Call> BiddingBox::takeKey(const QKeyEvent& event) {
    if (!arrowOf(event).isNull() || (isEnterOrSpace(event) && !canPress(cursorSpot()))) {
        m_cursor = isEnterOrSpace(event) ? std::nullopt : m_cursor;
        moveCursor(arrowOf(event));
    } else if (isEnterOrSpace(event)) {
        return event.isAutoRepeat() ? std::nullopt : press(cursorSpot());
    } else {
        const QList<Call> legal = legalCalls();
        if (const auto first = std::ranges::find(legal, event.key() - Qt::Key_0, &Call::level); first != legal.end())
            putCursorOn(*first);
    }
    return std::nullopt;
}

void BiddingBox::paintKey(QPainter& painter, int spot) const {
    const PainterScope scope(painter);
    painter.setOpacity(canPress(spot) ? 1 : 0.3);
    const QRectF rect = spotRect(spot);
    if (spot < firstCallKey()) {
        const int level = spot - callsMade() + 1;
        const bool isChosen = m_isAsking && level == m_level;
        fillRounded(painter, rect, 9, isChosen ? colours::keyChosen : colours::keyFace);
        return drawLabel(painter, rect, QString::number(level),
                         {24, isChosen ? theme().white : theme().ink, QFont::Bold});
    }
    const Call call = callKeys().at(spot - firstCallKey());
    const bool isPass = call.kind == Call::Kind::Pass;
    fillRounded(painter, rect, 9, isPass ? colours::passFace : colours::keyFace);
    if (call.isBid())
        paintCall(painter, rect, call, 25, m_card.notation);
    else
        drawLabel(painter, inset(rect, 3), BiddingWords(m_card.notation).nameOf(call),
                  {22, isPass ? colours::passInk : colours::redSuit, QFont::Bold});
    if (call == m_marked)
        outlineRounded(painter, rect, 9, theme().star, 5);
}

void BiddingBox::paint(QPainter& painter, int pointedAt) const {
    fillShadow(painter, m_card.area.translated(0, 3), 14, 8);
    m_card.paint(painter);
    fillShadow(painter, m_area.translated(0, 3), 16, 8);
    fillRounded(painter, m_area, 16, theme().white);
    for (int spot = callsMade(); spot < spotCount(); ++spot)
        paintKey(painter, spot);

    const bool points = pointedAt >= 0 && pointedAt < spotCount() && (pointedAt < callsMade() || canPress(pointedAt));
    if (points)
        outlineRounded(painter, inset(spotRect(pointedAt), pointedAt < callsMade() ? 2 : -2), 9, colours::cursor, 3);
    int explained = points ? pointedAt : callsMade() - 1;
    while (!points && explained >= 0 && m_card.auction.calls[explained].kind == Call::Kind::Pass)
        --explained;
    const auto [title, text] =
        explained >= 0
            ? meaningAt(explained)
            : std::pair(QString(), m_card.explains ? tr("Point at any call to see what it says.") : QString());
    const QRectF foot = m_area.adjusted(16, 128, -16, -6);
    drawLabel(painter, {foot.topLeft(), QSizeF(foot.width(), 28)}, title,
              {20, theme().ink, QFont::Bold, Qt::AlignLeft});
    drawParagraph(painter, foot.adjusted(0, 30, 0, 0), text,
                  {18, theme().quietInk, QFont::Normal, Qt::AlignLeft | Qt::AlignTop});
}

} // namespace madang::bridge
