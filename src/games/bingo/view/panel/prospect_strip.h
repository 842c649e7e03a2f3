#pragma once

#include "core/table/seated_players.h"
#include "games/bingo/model/review.h"

#include <QWidget>

namespace madang::bingo {

/// A bar for each call of a review: up if the first seat then wins with best play, down for the second, and short for a
/// draw.
class ProspectStrip : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void showReview(const Review& review, const SeatedPlayers& seated);
    QSize minimumSizeHint() const override;

signals:
    void chosen(int call);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF bars() const;

    QList<std::optional<int>> m_winners;
    int m_present = 0;
    SeatedPlayers m_seated;
};

} // namespace madang::bingo
