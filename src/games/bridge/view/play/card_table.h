#pragma once

#include "games/bridge/view/play/felt_scene.h"
#include "widgets/board/board_widget.h"

namespace madang::bridge {

/// A board on which the four players sit. Where others can see the screen, a hand lies face down, and is looked at by
/// holding Space or by holding the mouse on it.
class CardTable : public BoardWidget {
    Q_OBJECT

public:
    using BoardWidget::BoardWidget;

    void showScene(const FeltScene& scene);
    void showTurn(const FeltTurn& turn);

    bool isHeld() const { return m_isHeld; }

signals:
    /// Any click or key, which finishes what is playing.
    void touched();
    /// It may not be legal.
    void chosen(const madang::bridge::Choice& choice);
    void lookChanged(bool looking);

protected:
    /// With whatever a look uncovers.
    const FeltScene& scene() const { return m_scene; }
    /// The scene or the turn is new.
    virtual void arrange(bool isNewScene) = 0;
    /// False for a key that it has no use for.
    virtual bool takeKey(const QKeyEvent& event) = 0;
    /// The mouse is being let go over that spot.
    virtual void endLookAt(int /*spot*/) {}

    QSizeF canvasSize() const override { return feltSize; }
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void uncover();
    void hold(bool held);

    FeltScene m_scene;
    BySeat<std::optional<Hand>> m_open{};
    bool m_isHeld = false;
};

} // namespace madang::bridge
