#pragma once

#include "games/bingo/model/bingo_game.h"
#include "widgets/board/board_widget.h"
#include "widgets/board/number_entry.h"
#include "widgets/table/seated_players.h"

namespace madang::bingo {

/// Both cards, each side's progress, and the last call shown large.
/// Its spots are the cells of the player's card, then those of the computer's.
class BingoBoard : public BoardWidget {
    Q_OBJECT

public:
    /// The view after the last call. Set one before the board is used.
    struct Scene {
        View view;
        std::optional<Event> lastCall;
        double time = 1; ///< of the last call's animation
    };

    using BoardWidget::BoardWidget;

    const Scene& scene() const { return m_scene; }
    void showScene(const Scene& scene);
    void setSeated(const SeatedPlayers& seated);

    /// Points out a number: a hint, or the better call in a review.
    void suggest(std::optional<int> number);

    /// In a review both cards are in view, and nothing can be called.
    void setReviewing(bool reviewing);

    int spotCount() const override { return 2 * cellCount; }
    QRectF spotRect(int spot) const override;
    QString spotName(int spot) const override;
    bool canPress(int spot) const override;
    void press(int spot) override;
    int cursorSpot() const override { return m_cursor; }

signals:
    /// The number may have been called already.
    void numberChosen(int number);

protected:
    QSizeF canvasSize() const override;
    void paintBackdrop(QPainter& painter) const override;
    void paintScene(QPainter& painter) const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int numberAt(int spot) const;
    bool isOver() const;
    bool isConcealed(int owner) const { return !m_scene.view.cards[owner]; }
    void paintSide(QPainter& painter, int owner) const;
    void paintBall(QPainter& painter) const;

    Scene m_scene;
    SeatedPlayers m_seated;
    std::optional<int> m_suggested;
    bool m_reviewing = false;
    NumberEntry m_entry;
    int m_cursor = cellCount / 2;
};

} // namespace madang::bingo
