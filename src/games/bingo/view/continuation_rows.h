#pragma once

#include "core/table/seated_players.h"
#include "games/bingo/model/review.h"

#include <QRectF>

class QPainter;

namespace madang::bingo {

/// Under the cards at a slip: the call that was made and the better one, each with its continuation as a row of balls.
class ContinuationRows {
public:
    /// The review must be at a slip.
    ContinuationRows(const Review& review, const SeatedPlayers& seated, const QRectF& room);

    /// The balls of the first row, and then those of the second.
    int ballCount() const { return static_cast<int>(m_rows[0].entries.size() + m_rows[1].entries.size()); }
    Review::Excursion excursionAt(int ball) const;
    QRectF ballRect(int ball) const;
    QString ballName(int ball) const;
    std::optional<int> presentBall() const;

    void paint(QPainter& painter) const;

private:
    struct Row {
        QString label;
        QStringList entries;
        QString outcome;
    };

    QRectF rowRect(int row) const;

    std::array<Row, 2> m_rows;
    std::array<Character, 2> m_callers; ///< of the first ball, and of the second
    std::optional<Review::Excursion> m_excursion;
    QRectF m_room;
    bool m_hasWords;
};

} // namespace madang::bingo
