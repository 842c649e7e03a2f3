#pragma once

#include "games/bridge/view/play/felt_layout.h"
#include "games/bridge/words/play_words.h"

namespace madang::bridge {

/// What the person is being asked.
struct FeltTurn {
    bool isAsked = false;
    std::optional<Choice> marked = {}; ///< a hint, or the recorded card
    CardValues values = {};
    QString remark = {};
};

/// What lies on the felt in one frame.
struct FeltScene {
    SeatedPlayers seated;
    View view;
    Notation notation = Notation::Symbols;
    double dealing = 1;
    double flight = 1;    ///< of the last card, from its hand to the trick
    double gathering = 1; ///< of a finished trick, to its winner
    FeltTurn turn = {};

    PlayWords words() const { return {seated, view, notation}; }
    Side side(Seat seat) const { return sideOf(seat, view.home); }
    /// None unless the person is asked for a card.
    Hand legalCards() const;
    QList<LaidCard> laidCards(Seat seat) const;
    CardPlay::Cards lastTrick() const;
};

} // namespace madang::bridge
