#pragma once

#include "games/bridge/view/play/card_table.h"

namespace madang::bridge {

/// The felt, with the four hands and the trick. Its spots are the open cards, the contracts to choose from, a card that
/// was picked during a look, and the last trick.
class Felt : public CardTable {
    Q_OBJECT

public:
    using CardTable::CardTable;

    int spotCount() const override { return static_cast<int>(m_spots.size()); }
    QRectF spotRect(int spot) const override { return m_spots[spot].rect; }
    QString spotName(int spot) const override;
    bool canPress(int spot) const override { return scene().turn.isAsked && m_spots[spot].choice; }
    void press(int spot) override;
    int cursorSpot() const override;

protected:
    void arrange(bool isNewScene) override;
    bool takeKey(const QKeyEvent& event) override;
    void endLookAt(int spot) override;
    void paintScene(QPainter& painter) const override;

private:
    struct Spot {
        QRectF rect;
        std::optional<Choice> choice; ///< none for the last trick
    };

    void placeSpots();
    void moveCursor(QPoint step);
    /// Whether the cursor is on a card that lies face down again.
    bool hasCoveredPick() const { return scene().turn.isAsked && m_cursor && m_legal.isEmpty(); }
    /// The legal choice under the cursor or the mouse.
    std::optional<Choice> pointedAt() const;

    QList<Spot> m_spots;
    QList<Choice> m_legal; ///< in the order in which the arrows reach them
    std::optional<Choice> m_cursor;
    std::optional<Choice> m_marked;
};

} // namespace madang::bridge
