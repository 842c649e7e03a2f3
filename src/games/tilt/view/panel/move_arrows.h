#pragma once

#include "games/tilt/model/maps/direction.h"
#include "widgets/page/messages/event_list.h"

#include <QWidget>

namespace madang::tilt {

/// Tilt's log: the moves so far as arrows, as many of the latest as there is room for.
class MoveArrows : public QWidget, public EventList {
    Q_OBJECT

public:
    explicit MoveArrows(QWidget* parent = nullptr);

    void setMoves(std::function<Direction(int)> moveAt) { m_moveAt = std::move(moveAt); }
    void showEvents(int count, int linesOfLast) override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::function<Direction(int)> m_moveAt;
    int m_count = 0;
};

} // namespace madang::tilt
