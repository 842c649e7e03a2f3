#pragma once

#include "widgets/board/board_widget.h"

namespace madang::bridge {

/// What the Bridge tab shows while it has no boards: the ways in.
class Invitation : public BoardWidget {
    Q_OBJECT

public:
    enum class Offer { Minibridge, Bridge, DealSet, Match, Practice, Friends };

    using BoardWidget::BoardWidget;

    int spotCount() const override { return static_cast<int>(Offer::Friends) + 1; }
    QRectF spotRect(int spot) const override;
    QString spotName(int spot) const override { return titleOf(spot) + " · " + noteOf(spot); }
    bool canPress(int /*spot*/) const override { return true; }
    void press(int spot) override { emit chosen(static_cast<Offer>(spot)); }
    int cursorSpot() const override { return m_cursor; }

signals:
    void chosen(madang::bridge::Invitation::Offer offer);

protected:
    QSizeF canvasSize() const override { return {900, 560}; }
    void paintBackdrop(QPainter& painter) const override;
    void paintScene(QPainter& painter) const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static QString titleOf(int spot);
    static QString noteOf(int spot);

    int m_cursor = 0;
};

} // namespace madang::bridge
