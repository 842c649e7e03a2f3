#include "games/bingo/view/classroom/spotlight.h"

#include "games/bingo/view/bingo_colours.h"
#include "widgets/board/painting.h"

namespace madang::bingo {

Spotlight::Spotlight(const Check& check, const Classroom& classroom, const ClassSession& session)
    : m_verdict(check.verdict) {
    if (check.result == Check::Result::NoSuchCard)
        return;
    m_face =
        CardFace{classroom.cardNumbered(check.number), classroom.set()->pool, Called::of(classroom.round().calls())};
    if (check.result != Check::Result::Bingo)
        return;
    const auto winnerOf = [&](int number, const QString& before) {
        const Guest* pupil = session.pupilWith(number);
        return pupil ? Winner{before + pupil->name, pupil->face} : Winner{before + session.ownerOf(number)};
    };
    m_winner = winnerOf(check.number, {});
    for (const int number : classroom.winners())
        m_winners << winnerOf(number, QString("%1. ").arg(m_winners.size() + 1));
}

QString Spotlight::text() const {
    QStringList lines{m_verdict};
    for (const Winner& winner : m_winners)
        lines << winner.text;
    return lines.join('\n');
}

void Spotlight::paintWinner(QPainter& painter, const QRectF& rect, const Winner& winner) {
    const double radius = rect.height() * 0.44;
    if (winner.face)
        paintFace(painter, {rect.left() + radius, rect.center().y()}, radius, *winner.face);
    drawLabel(painter, rect.adjusted(winner.face ? radius * 2.4 : 0, 0, -6, 0), winner.text,
              {rect.height() * 0.55, theme().white, QFont::Bold, Qt::AlignLeft});
}

void Spotlight::paint(QPainter& painter, const QRectF& room) const {
    const QRectF card(room.topLeft(), QSizeF(room.height(), room.height()));
    if (m_face) {
        paintCardGround(painter, card, m_face->card.grid(),
                        m_winner && m_winner->face ? colourOf(*m_winner->face) : colours::card);
        paintCardFace(painter, card, *m_face);
    }
    const QRectF words = room.adjusted(m_face ? card.width() + 50 : 0, 0, 0, 0);
    if (!m_winner)
        return drawParagraph(painter, words, m_verdict, {60, theme().white, QFont::Bold});
    drawLabel(painter, {words.left(), words.top(), words.width(), 150}, tr("Bingo!"),
              {130, colours::line, QFont::Bold, Qt::AlignLeft});
    paintWinner(painter, {words.left(), words.top() + 156, words.width(), 80}, *m_winner);
    drawLabel(painter, {words.left(), words.top() + 238, words.width(), 40}, m_verdict,
              {28, colours::chalk, QFont::Normal, Qt::AlignLeft});

    const QRectF list = words.adjusted(0, 290, 0, 0);
    int rows = 2;
    while (qsizetype{rows} * (rows + 1) < m_winners.size())
        ++rows;
    const QSizeF pitch(list.width() / (rows + 1), std::min(56.0, list.height() / rows));
    for (int place = 0; place < m_winners.size() && m_winners.size() > 1; ++place) {
        const int row = place / (rows + 1);
        paintWinner(painter,
                    {list.topLeft() + QPointF(place % (rows + 1) * pitch.width(), row * pitch.height()), pitch},
                    m_winners[place]);
    }
}

} // namespace madang::bingo
