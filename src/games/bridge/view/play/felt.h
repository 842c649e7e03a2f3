#pragma once

#include "games/bridge/view/play/felt_scene.h"
#include "widgets/board/board_widget.h"

namespace madang::bridge {

/// The felt, with the four hands and the trick. Its spots are the open cards, the contracts to choose from, and the
/// last trick.
class Felt : public BoardWidget {
    Q_OBJECT

public:
    using BoardWidget::BoardWidget;

    void showScene(const FeltScene& scene);
    void showTurn(const FeltTurn& turn);

    int spotCount() const override { return static_cast<int>(m_spots.size()); }
    QRectF spotRect(int spot) const override { return m_spots[spot].rect; }
    QString spotName(int spot) const override;
    bool canPress(int spot) const override { return m_scene.turn.isAsked && m_spots[spot].choice; }
    void press(int spot) override;
    int cursorSpot() const override;

signals:
    /// Any click or key, which finishes what is playing.
    void touched();
    /// It may not be legal.
    void chosen(const madang::bridge::Choice& choice);

protected:
    QSizeF canvasSize() const override { return feltSize; }
    void paintScene(QPainter& painter) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Spot {
        QRectF rect;
        std::optional<Choice> choice; ///< none for the last trick
    };

    void placeSpots();
    void moveCursor(QPoint step);
    /// The legal choice under the cursor or the mouse.
    std::optional<Choice> pointedAt() const;

    FeltScene m_scene;
    QList<Spot> m_spots;
    QList<Choice> m_legal; ///< in the order in which the arrows reach them
    std::optional<Choice> m_cursor;
};

} // namespace madang::bridge
