#pragma once

#include "games/bridge/words/board_words.h"

#include <QPainter>

namespace madang::bridge {

/// How a diagram is written, on the screen or on paper.
struct Ink {
    Notation notation = Notation::Symbols;
    QColor black;
    QColor red; ///< if it is the same as black, the red suits are drawn hollow

    QColor of(Strain strain) const { return strain == Strain::Hearts || strain == Strain::Diamonds ? red : black; }
    QString signOf(Strain strain) const;
};

/// Any text, with its ♥ and ♦ in the ink's red.
void paintText(QPainter& painter, const QRectF& rect, const QString& text, double size, const Ink& ink,
               Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignTop);

/// Where a card's rank stands in a hand that is written in `rect`, a suit to a row.
QRectF rankRect(const QRectF& rect, Hand hand, Card card);
void paintHand(QPainter& painter, const QRectF& rect, Hand hand, const Ink& ink);

/// The double-dummy table: a row for each declarer and a column for each strain. Makeable contracts are bold, and
/// games stand on the given ground.
void paintTricks(QPainter& painter, const QRectF& rect, const Analysis& analysis, const Ink& ink,
                 const QColor& gameGround = Qt::transparent);

/// In columns from West on. Explained calls are numbered, as in explanationsOf().
void paintAuction(QPainter& painter, const QRectF& rect, const Board& board, const Ink& ink, double rowHeight,
                  bool asksNext = false);
int rowsOfAuction(const Board& board);

} // namespace madang::bridge
