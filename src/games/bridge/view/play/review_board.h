#pragma once

#include "games/bridge/model/coach/call_review.h"
#include "games/bridge/view/play/felt_scene.h"
#include "widgets/board/board_widget.h"

namespace madang::bridge {

/// A finished board: the four hands, the auction, the score added up, and the play trick by trick. Each card and each
/// call is a spot, and one of them can be chosen to hear about.
class ReviewBoard : public BoardWidget {
    Q_OBJECT

public:
    using BoardWidget::BoardWidget;

    /// The first mistake is chosen as soon as it is known.
    void showBoard(const FeltScene& scene, const std::optional<Review>& review, const QList<CallVerdict>& verdicts);

    // What is chosen.
    std::optional<int> chosenCard() const;
    std::optional<int> chosenCall() const;
    std::optional<Slip> chosenSlip() const { return slipAt(m_chosen); }
    /// Of that, or else of the whole.
    QString comment() const;

    int spotCount() const override { return cardCount() + static_cast<int>(m_auction.auction.calls.size()); }
    QRectF spotRect(int spot) const override;
    QString spotName(int spot) const override;
    bool canPress(int /*spot*/) const override { return true; }
    void press(int spot) override;
    int cursorSpot() const override { return m_chosen; }

signals:
    void choiceChanged();

protected:
    QSizeF canvasSize() const override;
    void paintBackdrop(QPainter& painter) const override;
    void paintScene(QPainter& painter) const override;
    QString spotToolTip(int spot) const override { return spotName(spot); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    const CardPlay& play() const { return m_scene.view.sight.play; }
    int cardCount() const { return play().count(); }
    QRectF cell(Seat seat, int trick) const;
    std::optional<Slip> slipAt(int index) const;
    std::optional<CallVerdict> verdictAt(int index) const;
    int firstMistake() const;
    /// Empty if there was none.
    QString describeClaim() const;
    void paintHands(QPainter& painter) const;
    void paintScore(QPainter& painter) const;
    void paintTricks(QPainter& painter) const;

    FeltScene m_scene;
    AuctionCard m_auction;
    std::optional<Review> m_review;
    QList<CallVerdict> m_verdicts;
    int m_chosen = noSpot;
    bool m_isPersonsChoice = false;
};

} // namespace madang::bridge
