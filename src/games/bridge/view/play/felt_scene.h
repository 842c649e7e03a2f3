#pragma once

#include "games/bridge/view/auction/auction_card.h"
#include "games/bridge/view/play/felt_layout.h"
#include "games/bridge/words/play_words.h"

namespace madang::bridge {

/// What the person at the screen is being asked.
struct FeltTurn {
    bool isAsked = false;
    std::optional<Choice> marked = {}; ///< a hint, or the recorded card
    CardValues values = {};
    QString remark = {};
    std::optional<Seat> looker = {};            ///< who may hold to look, where others can see the screen
    BySeat<std::optional<Hand>> uncovered = {}; ///< while they do
};

/// What lies on the felt in one frame.
struct FeltScene {
    SeatedPlayers seated;
    View view;
    Notation notation = Notation::Symbols;
    bool coaches = true;
    double dealing = 1;
    double flight = 1;    ///< of the last card, from its hand to the trick
    double gathering = 1; ///< of a finished trick, to its winner
    FeltTurn turn = {};

    PlayWords words() const { return {seated, view, notation}; }
    Side side(Seat seat) const { return sideOf(seat, view.home); }
    /// Whether there is an auction on the table, and no play.
    bool showsBidding() const { return view.isBidding || view.mode == Mode::Practice; }
    /// With the players' names, and the foot's column last. There must be an auction.
    AuctionCard auctionCard(const QRectF& area) const;

    /// None unless the person is asked for a card, and can see the hand.
    Hand legalCards() const;
    QList<LaidCard> laidCards(Seat seat) const;
    CardPlay::Cards lastTrick() const;
};

} // namespace madang::bridge
