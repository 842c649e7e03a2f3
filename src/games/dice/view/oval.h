#pragma once

#include "core/table/seated_players.h"

#include <QRectF>

class QPainter;

namespace madang::dice {

constexpr QRectF feltRect(70, 52, 760, 410);

/// Where everyone sits round the oval table. Play goes clockwise, and the first person sits nearest.
class Oval {
public:
    explicit Oval(const SeatedPlayers& seated) : m_seated(seated) {}

    QPointF faceOf(int seat) const { return pointAt(seat, 0, 1.04); }
    QPointF chipsOf(int seat) const;

    /// The cup stands near the middle, on the side of whoever has it.
    QPointF cupOf(int seat) const;

    void paintPlayer(QPainter& painter, int seat, int points, bool isToMove) const;

    /// `time` goes from 0 to 1.
    void paintPayment(QPainter& painter, int payer, int payee, int points, double time) const;

private:
    QPointF pointAt(int seat, double turnedBy, double reach) const;

    const SeatedPlayers& m_seated;
};

} // namespace madang::dice
