#pragma once

#include "games/bingo/model/card_draft.h"
#include "games/bingo/view/typed_text.h"
#include "widgets/board/board_widget.h"

namespace madang::bingo {

/// A card to fill in, as people do on paper. Its spots are the cells.
class ArrangeBoard : public BoardWidget {
    Q_OBJECT

public:
    using BoardWidget::BoardWidget;

    const CardDraft& draft() const { return m_draft; }
    void setDraft(const CardDraft& draft);
    void setPool(const Pool& pool);

    int spotCount() const override { return m_draft.grid().cellCount(); }
    QRectF spotRect(int spot) const override;
    QString spotName(int spot) const override;
    bool canPress(int) const override { return true; }

    /// Gives an empty cell the first entry that is left.
    void press(int spot) override;
    int cursorSpot() const override { return m_cursor; }

signals:
    void edited();
    void refused(const QString& typed);

protected:
    QSizeF canvasSize() const override;
    void paintBackdrop(QPainter& painter) const override;
    void paintScene(QPainter& painter) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    CardDraft m_draft;
    Pool m_pool;
    TypedText m_entry;
    int m_cursor = 0;
    int m_dragged = noSpot;
};

} // namespace madang::bingo
