#include "games/bridge/words/coach_words.h"
#include "core/words/sentences.h"

namespace madang::bridge {

QString BridgeCoach::reasonOf(const CardAdvice& advice) const {
    using enum CardReason::Kind;
    const QString suit = signOf(advice.card.suit, m_notation);
    const QString about = textOf(advice.reason.about, m_notation);
    switch (advice.reason.kind) {
    case TopOfSequence: return tr("Lead the top of touching honours.");
    case FourthBest: return tr("Lead the fourth highest of a long suit, to set up its small cards.");
    case DrawTrumps:
        return tr("Draw trumps: the other side still has %n, and could ruff your winners.", nullptr,
                  advice.reason.count);
    case CashWinner: return tr("Cash a winner: the other side has no higher %1.").arg(suit);
    case LeadToRuff: return tr("Ruff a loser: the hand opposite has no %1 left, and can trump it.").arg(suit);
    case LeadToFinesse:
        return tr("Lead towards the honours opposite for a finesse: it gains if the next player holds %1.").arg(about);
    case Finesse: return tr("Finesse: only %1 is higher, and it may be in the hand that has just played.").arg(about);
    case Ruff: return tr("Ruff: this hand cannot follow suit, and its trump beats the cards so far.");
    case KeepGuard:
        return tr("Keep a guard: %1 needs all the small cards beside it, so throw another suit.").arg(about);
    case SecondHandLow: return tr("Second hand low: partner plays last, so save your high cards.");
    case ThirdHandHigh: return tr("Third hand high: win the trick, or make the last player pay for it.");
    case WinCheaply: return tr("Win the trick with the lowest card that does it.");
    case None: break;
    }
    if (advice.tried == 0)
        return tr("No other card is plainly better.");
    return tr("It was a best card in %1 of %n trial deal(s) of the cards that you cannot see.", nullptr, advice.tried)
        .arg(advice.worked);
}

QString BridgeCoach::explain(const CardAdvice& advice) const {
    return runTogether({tr("Play %1.").arg(textOf(advice.card, m_notation)), reasonOf(advice)});
}

QString BridgeCoach::explain(const Slip& slip, Card played) const {
    const QString card = textOf(played, m_notation);
    const QString better = textOf(slip.better.card, m_notation);
    if (slip.blame == Slip::Blame::Guess)
        return tr("%1 was no mistake by what could be seen. As the cards lay, %2 would have won %n more trick(s).",
                  nullptr, slip.cost)
            .arg(card, better);
    const QString cost = tr("%1 cost %n trick(s), and %2 was better.", nullptr, slip.cost).arg(card, better);
    return slip.blame == Slip::Blame::Mistake ? runTogether({cost, reasonOf(slip.better)}) : cost;
}

QString BridgeCoach::titleOf(CallVerdict::Kind kind) {
    return std::array{tr("Right!"), tr("That is possible too"), tr("Not by the system")}.at(indexOf(kind));
}

QString BridgeCoach::explain(const CallVerdict& verdict, const HeardAuction& auction, Hand hand) const {
    const BiddingWords words(m_notation);
    QString reason = words.reasonFor(verdict.systems, hand);
    const Call& made = auction.calls[verdict.index];
    if (verdict.kind == CallVerdict::Kind::Right)
        return reason;
    if (verdict.kind == CallVerdict::Kind::Fair)
        return runTogether(
            {tr("%1 fits this hand, but the computer would choose otherwise.").arg(words.nameOf(made)), reason});
    const QStringList shown = words.factsOf(Bidding::of(auction.first(verdict.index)).meaningOf(made));
    const QString fault = shown.isEmpty() || made.kind == Call::Kind::Pass
                              ? tr("%1 is not the system's call with this hand.").arg(words.nameOf(made))
                              : tr("%1 shows %2, and is not the system's call with this hand.")
                                    .arg(words.nameOf(made), BiddingWords::listOf(shown));
    return runTogether({fault, reason});
}

QString BridgeCoach::promiseOf(Seat seat, const HeardAuction& auction) const {
    const Bidding bidding = Bidding::of(auction);
    if ((4 + indexOf(seat) - indexOf(auction.dealer)) % 4 >= auction.calls.size())
        return {};
    if (bidding.standing().hasOnlyPassed(seat))
        return tr("has only passed");
    return BiddingWords(m_notation).factsOf(bidding.standing().promiseOf(seat)).join('\n');
}

std::optional<Range> BridgeCoach::pointsTogether(Seat seat, Hand hand, const HeardAuction& auction) {
    const Bidding bidding = Bidding::of(auction);
    if (bidding.standing().hasOnlyPassed(partnerOf(seat)))
        return std::nullopt;
    const Range shown = bidding.standing().promiseOf(partnerOf(seat)).points;
    return Range{std::min(pointsInPack, hand.points() + shown.low), std::min(pointsInPack, hand.points() + shown.high)};
}

QString BridgeCoach::fitOf(Seat seat, Hand hand, const HeardAuction& auction) const {
    const Meaning promise = Bidding::of(auction).standing().promiseOf(partnerOf(seat));
    for (const Suit suit : allSuits) {
        const int shown = promise.lengths.at(indexOf(suit));
        if (shown > 0 && shown + hand.length(suit) >= 8)
            return tr("%1 or more cards in %2 together.").arg(shown + hand.length(suit)).arg(signOf(suit, m_notation));
    }
    return tr("No suit of eight cards together is known yet.");
}

QStringList BridgeCoach::introduction(bool isMatch) {
    QStringList sentences{
        tr("A bid names trumps and tricks past six: 1♥ offers seven tricks with ♥ as trumps. The highest bid is played."),
        tr("Each call also tells partner about your hand, by a system of agreed meanings. Point at one to read it."),
        tr("A side with red names is vulnerable: it scores more for a game, and pays more for failing.")};
    if (isMatch)
        sentences << tr(
            "The difference between the two tables' scores becomes IMPs: 1 for 20 points, 5 for 170, 11 for 500, and at most 24.");
    return sentences;
}

QString BridgeCoach::nameOf(PracticeTopic topic) {
    return std::array{tr("Openings"),  tr("Responses to a suit"), tr("Opener's second call"),
                      tr("Stayman"),   tr("Transfers"),           tr("Weak twos and pre-empts"),
                      tr("Overcalls"), tr("Doubles", "in bridge")}
        .at(indexOf(topic));
}

} // namespace madang::bridge
