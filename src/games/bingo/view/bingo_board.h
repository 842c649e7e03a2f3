#pragma once

#include "core/table/seated_players.h"
#include "games/bingo/model/bingo_game.h"
#include "games/bingo/view/continuation_rows.h"
#include "games/bingo/view/typed_text.h"
#include "widgets/board/board_widget.h"
#include "widgets/board/number_entry.h"

namespace madang::bingo {

/// The cards, and the rail of calls under them. Two are of one size, and keep their sides. Of more, one is large.
/// Its spots are the cells of the large card, then those of each other card in the order of play, then a review's
/// balls.
class BingoBoard : public BoardWidget {
    Q_OBJECT

public:
    /// The view after the last of the calls. Set one before the board is used.
    struct Scene {
        SeatedPlayers seated;
        View view;
        int largeSeat = 0; ///< whose card takes the keys and the clicks
        QList<Call> calls = {};
        QList<int> shouting = {}; ///< the seats to which the last call gave a line
        double time = 1;          ///< of the last call's animation
    };

    using BoardWidget::BoardWidget;

    const Scene& scene() const { return m_scene; }
    void showScene(const Scene& scene);

    /// Points out the calls, and the lines that are the reason: for a hint, or for a slip.
    void pointOut(const std::optional<Case>& why);

    /// In a review nothing can be called. Null ends that.
    void showReview(const Review* review);

    int spotCount() const override { return cellCount() + (m_rows ? m_rows->ballCount() : 0); }
    QRectF spotRect(int spot) const override;
    QString spotName(int spot) const override;
    bool canPress(int spot) const override;
    void press(int spot) override;
    int cursorSpot() const override;

signals:
    /// It is on the large card, but may have been called already.
    void entryChosen(int number);
    /// It is not on the large card, or that is covered.
    void entryTyped(const QString& typed);
    void excursionChosen(madang::bingo::Review::Excursion excursion);

protected:
    QSizeF canvasSize() const override;
    void paintBackdrop(QPainter& painter) const override;
    void paintScene(QPainter& painter) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

private:
    Grid grid() const { return m_scene.view.grid; }
    int cellCount() const { return m_scene.seated.size() * grid().cellCount(); }
    int seatOf(int spot) const;
    QRectF cardRect(int seat) const;
    bool isOver() const { return m_reviewing || m_scene.view.isOver(); }
    QString typed() const;
    std::optional<int> typedCell() const;
    void clearTyping();
    void paintCard(QPainter& painter, int seat) const;
    void paintCase(QPainter& painter, int seat) const;
    void paintOwner(QPainter& painter, int seat) const;
    void paintRail(QPainter& painter) const;
    void paintShout(QPainter& painter, int seat) const;

    Scene m_scene;
    std::optional<Case> m_case;
    std::optional<ContinuationRows> m_rows;
    bool m_reviewing = false;
    NumberEntry m_digits;
    TypedText m_letters;
    int m_cursor = 0;
};

} // namespace madang::bingo
