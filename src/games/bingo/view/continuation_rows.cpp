#include "games/bingo/view/continuation_rows.h"

#include "games/bingo/view/bingo_colours.h"
#include "games/bingo/view/card_painting.h"
#include "games/bingo/words/coach_words.h"
#include "widgets/board/painting.h"
#include "widgets/board/sprite.h"

namespace madang::bingo {
namespace {

constexpr double rowGap = 8;
constexpr double wordsWidth = 210;

} // namespace

ContinuationRows::ContinuationRows(const Review& review, const SeatedPlayers& seated, const QRectF& room)
    : m_callers{seated.character(review.slip()->why.seat), seated.character(1 - review.slip()->why.seat)},
      m_excursion(review.excursion()), m_room(room), m_hasWords(review.view().pool.hasWords()) {
    const Pool pool = review.view().pool;
    const Slip slip = *review.slip();
    for (const Review::Branch branch : {Review::Branch::Made, Review::Branch::Better}) {
        Row& row = m_rows.at(static_cast<int>(branch));
        row = {labelOf(branch, review, seated), {}, outcomeOf(branch, review, seated)};
        for (const int number : branch == Review::Branch::Made ? slip.made : slip.better)
            row.entries << pool.textOf(number);
    }
}

Review::Excursion ContinuationRows::excursionAt(int ball) const {
    const auto inFirst = static_cast<int>(m_rows[0].entries.size());
    return ball < inFirst ? Review::Excursion{Review::Branch::Made, ball + 1}
                          : Review::Excursion{Review::Branch::Better, ball - inFirst + 1};
}

std::optional<int> ContinuationRows::presentBall() const {
    if (!m_excursion)
        return std::nullopt;
    return m_excursion->calls - 1 +
           (m_excursion->branch == Review::Branch::Made ? 0 : static_cast<int>(m_rows[0].entries.size()));
}

QRectF ContinuationRows::rowRect(int row) const {
    const double height = (m_room.height() - rowGap) / 2;
    return {m_room.left(), m_room.top() + row * (height + rowGap), m_room.width(), height};
}

QRectF ContinuationRows::ballRect(int ball) const {
    const Review::Excursion place = excursionAt(ball);
    const QRectF row = rowRect(static_cast<int>(place.branch)).adjusted(wordsWidth + 20, 0, -8, 0);
    const auto most = static_cast<double>(std::max(m_rows[0].entries.size(), m_rows[1].entries.size()));
    const double pitch = std::min(m_hasWords ? 120.0 : 52.0, row.width() / most);
    const double height = std::min(48.0, pitch - 2);
    return {row.left() + (place.calls - 1) * pitch, row.center().y() - height / 2,
            pitch - (m_hasWords ? 2 : pitch - height), height};
}

QString ContinuationRows::ballName(int ball) const {
    const Review::Excursion place = excursionAt(ball);
    const Row& row = m_rows.at(static_cast<int>(place.branch));
    return QStringList{row.label, row.entries.first(place.calls).join(", "), row.outcome}.join(". ");
}

void ContinuationRows::paint(QPainter& painter) const {
    for (const int index : {0, 1}) {
        const QRectF rect = rowRect(index);
        const QColor colour = index == 0 ? colours::mistake : colours::suggestion;
        fillRounded(painter, rect, 16, theme().paper);
        outlineRounded(painter, rect, 16, colour,
                       m_excursion && static_cast<int>(m_excursion->branch) == index ? 4 : 1.5);
        const QRectF words(rect.left() + 14, rect.top() + 4, wordsWidth, rect.height() / 2 - 4);
        drawLabel(painter, words, m_rows.at(index).label, {21, colour, QFont::Bold, Qt::AlignLeft});
        drawLabel(painter, words.translated(0, words.height()), m_rows.at(index).outcome,
                  {17, theme().ink, QFont::Normal, Qt::AlignLeft});
    }
    for (int ball = 0; ball < ballCount(); ++ball) {
        const Review::Excursion place = excursionAt(ball);
        const QRectF rect = ballRect(ball);
        const QColor colour = colourOf(m_callers.at((place.calls - 1) % 2));
        const QString& text = m_rows.at(static_cast<int>(place.branch)).entries[place.calls - 1];
        if (ball == presentBall())
            fillRounded(painter, inset(rect, -5), rect.height() / 2 + 5, colours::line);
        drawSprite(painter, rect, "ball " + colour.name() + text,
                   [&](QPainter& target) { paintBall(target, rect, colour, text); });
    }
}

} // namespace madang::bingo
