#pragma once

#include "games/bridge/view/play/felt_layout.h"
#include "games/bridge/view/play/play_words.h"
#include "widgets/board/board_widget.h"

namespace madang::bridge {

/// The felt, with the four hands and the trick. Its spots are the open cards, the contracts to choose from, and the
/// last trick.
class Felt : public BoardWidget {
    Q_OBJECT

public:
    /// One frame.
    struct Scene {
        SeatedPlayers seated;
        View view;
        Notation notation = Notation::Symbols;
        double dealing = 1;
        double flight = 1;    ///< of the last card, from its hand to the trick
        double gathering = 1; ///< of a finished trick, to its winner
    };

    /// What the person is being asked.
    struct Turn {
        bool isAsked = false;
        std::optional<Choice> marked = {}; ///< a hint, or the recorded card
        CardValues values = {};
        QString remark = {};
    };

    using BoardWidget::BoardWidget;

    void showScene(const Scene& scene);
    void showTurn(const Turn& turn);

    int spotCount() const override { return static_cast<int>(m_spots.size()); }
    QRectF spotRect(int spot) const override { return m_spots[spot].rect; }
    QString spotName(int spot) const override;
    bool canPress(int spot) const override { return m_turn.isAsked && m_spots[spot].choice; }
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

    PlayWords words() const { return {m_scene.seated, m_scene.view, m_scene.notation}; }
    Side side(Seat seat) const { return sideOf(seat, m_scene.view.home); }
    Hand legalCards() const;
    QList<LaidCard> laidCards(Seat seat) const;
    CardPlay::Cards lastTrick() const;
    void placeSpots();
    void moveCursor(QPoint step);
    void paintPlayer(QPainter& painter, Seat seat) const;
    void paintHand(QPainter& painter, Seat seat) const;
    void paintMarks(QPainter& painter, const LaidCard& laid) const;
    void paintTrick(QPainter& painter) const;
    void paintContracts(QPainter& painter) const;
    void paintRemark(QPainter& painter) const;
    std::optional<QColor> outlineOf(const Choice& choice) const;

    Scene m_scene;
    Turn m_turn;
    QList<Spot> m_spots;
    QList<Choice> m_legal; ///< in the order in which the arrows reach them
    std::optional<Choice> m_cursor;
};

} // namespace madang::bridge
