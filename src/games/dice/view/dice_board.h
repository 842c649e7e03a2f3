#pragma once

#include "core/table/seated_players.h"
#include "games/dice/model/strategy.h"
#include "widgets/board/board_widget.h"
#include "widgets/board/number_entry.h"

namespace madang::dice {

/// The table and the ladder. Its spots are the 21 values by rank, then the cup.
/// It is told a secret roll only for as long as that may be seen, so it has nothing to leak.
class DiceBoard : public BoardWidget {
    Q_OBJECT

public:
    static constexpr int cupSpot = Value::count;

    /// What everyone at the table may see.
    struct Scene {
        SeatedPlayers seated;
        OpenPosition open = {};           ///< before an answer that is being played out
        std::optional<Event> answer = {}; ///< one that is being played out
        double shake = 1;                 ///< each of these goes from 0 to 1
        double speech = 1;
        double reveal = 1;
        double payment = 0;
    };

    /// What only the person who is to claim may see and do.
    struct Turn {
        bool canClaim = false;
        std::optional<Value> roll = {};
        std::optional<Mix> advice = {};
        QString prompt = {};
    };

    using BoardWidget::BoardWidget;

    const Scene& scene() const { return m_scene; }
    void showScene(const Scene& scene);
    void showTurn(const Turn& turn);

    std::optional<Value> selection() const { return m_selection; }
    void select(std::optional<Value> value);

    int spotCount() const override { return cupSpot + 1; }
    QRectF spotRect(int spot) const override;
    QString spotName(int spot) const override;
    bool canPress(int) const override { return m_turn.canClaim; }
    void press(int spot) override;
    int cursorSpot() const override { return m_selection ? m_selection->rank() : cupSpot; }

signals:
    /// Any key or click, before it is acted on.
    void touched();
    void selectionChanged();
    void peekChanged(bool held);

protected:
    QSizeF canvasSize() const override;
    void paintBackdrop(QPainter& painter) const override;
    void paintScene(QPainter& painter) const override;
    QString spotToolTip(int spot) const override { return spot == cupSpot ? QString() : spotName(spot); }
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QPointF cupFoot() const;
    QPointF spareRoom() const;
    void paintSeats(QPainter& painter) const;
    void paintSpeech(QPainter& painter, Value claim) const;
    void paintAnswer(QPainter& painter, const Event& answer) const;
    void paintRung(QPainter& painter, Value value) const;

    Scene m_scene;
    Turn m_turn;
    std::optional<Value> m_selection;
    NumberEntry m_entry;
};

} // namespace madang::dice
