#pragma once

#include "games/bridge/model/coach/call_review.h"
#include "games/bridge/model/coach/practice.h"
#include "games/bridge/model/coach/review.h"
#include "games/bridge/words/bidding_words.h"

namespace madang::bridge {

/// What the bridge coach says of cards, of calls that were made, and of what the hands have shown.
class BridgeCoach {
    Q_DECLARE_TR_FUNCTIONS(BridgeCoach)

public:
    explicit BridgeCoach(Notation notation) : m_notation(notation) {}

    /// The card and why.
    QString explain(const CardAdvice& advice) const;
    QString explain(const Slip& slip, Card played) const;
    QString explain(const CallVerdict& verdict, const HeardAuction& auction, Hand hand) const;
    static QString titleOf(CallVerdict::Kind kind);

    /// A fact to a line.
    QString promiseOf(Seat seat, const HeardAuction& auction) const;
    /// This hand's points with the range that its partner has shown. Empty while that says little.
    static std::optional<Range> pointsTogether(Seat seat, Hand hand, const HeardAuction& auction);
    QString fitOf(Seat seat, Hand hand, const HeardAuction& auction) const;

    /// Before the first call of a sitting, a sentence at a time.
    static QStringList introduction(bool isMatch);
    static QString nameOf(PracticeTopic topic);

private:
    QString reasonOf(const CardAdvice& advice) const;

    Notation m_notation;
};

} // namespace madang::bridge
