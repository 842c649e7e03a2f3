#pragma once

#include "games/bridge/model/play/sight.h"

namespace madang::bridge {

/// A plain reason for a card, which is true of the cards that the player can see.
struct CardReason {
    enum class Kind {
        None,
        TopOfSequence, ///< of the opening lead
        FourthBest,
        DrawTrumps,
        CashWinner,
        LeadToRuff,    ///< partner has none of the suit, and has a trump
        LeadToFinesse, ///< towards two honours of partner's with `about` missing between them
        Finesse,       ///< only `about` beats it, and this hand keeps a card above that
        Ruff,
        KeepGuard, ///< it is thrown away, and `about` keeps just the cards that it needs
        SecondHandLow,
        ThirdHandHigh,
        WinCheaply
    };

    Kind kind = Kind::None;
    Card about = {};
    int count = 0; ///< of the trumps that the other side holds
};

/// The card must be legal.
CardReason reasonFor(Card card, const Sight& sight);

/// A card to play, and why.
struct CardAdvice {
    Card card;
    CardReason reason = {};
    int worked = 0; ///< in so many of the deals that were tried, no card did better
    int tried = 0;
};

} // namespace madang::bridge
