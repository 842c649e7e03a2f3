#pragma once

#include "games/bridge/model/cards/board.h"
#include "games/bridge/model/dealing/briefs/brief.h"
#include "games/bridge/model/dealing/dealer.h"

namespace madang::bridge {

/// Deals to a brief: exactly to the bounds that it implies, and again until the rest holds too. Every deal that meets
/// the brief is equally likely, however many of its alternatives that deal meets.
class BriefDealer {
public:
    /// It may take a second. The answer means nothing if it was cancelled.
    static Result<BriefDealer, Clash> of(const Brief& brief, const Cancelled& cancelled = neverCancelled);

    /// Empty if it gave up. It may never find a deal, so it asks every so often while it searches.
    std::optional<Board> deal(int number, Shuffler& shuffler, const Cancelled& giveUp = neverCancelled) const;

private:
    BriefDealer(Brief brief, BySeat<Dealer> toBounds);

    Brief m_brief;
    BySeat<Dealer> m_toBounds; ///< by the board's dealer, from whom an auction starts
    bool m_isExact;
};

} // namespace madang::bridge
