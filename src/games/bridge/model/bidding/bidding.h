#pragma once

#include "games/bridge/model/bidding/row_check.h"

#include <memory>

namespace madang::bridge {

/// A computer's call, and what in its hand led to that.
struct Decision {
    Call call;
    Purpose purpose = Purpose::Pass;
    QList<Suit> suits = {};                 ///< whose lengths mattered
    std::optional<int> pointsTogether = {}; ///< as it estimates them, for a call by judgement
    std::optional<int> trumpsTogether = {};
};

/// An auction after some calls. It chooses the next for any hand, and reads any next call, from the same rows: the
/// first that a hand meets gives its call, so a call shows its own rows and denies those before them. What no row
/// covers goes to the Judge. It is cheap to copy, and never changes.
class Bidding {
public:
    Bidding(Seat dealer, Vulnerability vulnerability);

    /// After these calls, which must be legal. It remembers the last few auctions, and is safe on any thread.
    static Bidding of(Seat dealer, Vulnerability vulnerability, const Auction& calls);

    static Bidding of(const HeardAuction& heard) { return of(heard.dealer, heard.vulnerability, heard.calls); }

    const Standing& standing() const { return m_moment->standing; }

    /// For the rest, the auction must not be over, and a call must be legal.
    Decision choose(Hand hand) const;
    Meaning meaningOf(const Call& call) const { return read(call).meaning; }
    /// Much quicker than the whole meaning, but blind to whether the seat could still have such a hand.
    Purpose purposeOf(const Call& call) const;
    /// The hands with which a computer may make it, after its earlier calls.
    HandSet handsFor(const Call& call) const { return read(call).possible; }
    Bidding after(const Call& call) const;

private:
    struct Moment {
        explicit Moment(Standing reached);

        Standing standing;
        QList<Row> rows;
        RowCheck check;
        Judge judge;
    };

    struct Reading {
        Meaning meaning;
        HandSet possible;
        HandSet likely;
    };

    explicit Bidding(Standing standing) : m_moment(std::make_shared<const Moment>(std::move(standing))) {}

    Reading read(const Call& call) const;
    Reading readAmong(const Call& call, const Picture& before) const;

    std::shared_ptr<const Moment> m_moment;
};

/// The computers' calls from these on, to the end.
Auction finishAuction(const Board& board, Auction calls = {});

} // namespace madang::bridge
