#pragma once

#include "games/bridge/model/cards/board.h"
#include "games/bridge/view/diagram_painting.h"

#include <QCoreApplication>

namespace madang::bridge {

/// An auction written on a card, a column to each seat. It is drawn on whichever board has it.
struct AuctionCard {
    Q_DECLARE_TR_FUNCTIONS(AuctionCard)

public:
    /// Of a call, or of the one that is to come.
    QRectF cellOf(int index) const;
    /// "North, 2♣: Stayman"
    QString titleOf(int index) const;
    /// A note that came with the call, or else what the system says of it.
    QString explanationOf(int index) const;

    void paint(QPainter& painter) const;
    void outline(QPainter& painter, int index, const QColor& colour) const;

    QRectF area;
    HeardAuction auction = {};
    Notation notation = Notation::Symbols;
    bool explains = true; ///< and so marks conventions as alerts
    bool awaitsCall = false;
    Seat firstColumn = Seat::West;
    BySeat<QString> names = {}; ///< the compass where there is none
};

/// A call in the middle of the rectangle, with its suit in that suit's colour.
void paintCall(QPainter& painter, const QRectF& rect, const Call& call, double size, Notation notation);

} // namespace madang::bridge
