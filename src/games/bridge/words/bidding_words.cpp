#include "games/bridge/words/bidding_words.h"

#include "core/words/sentences.h"
#include "games/bridge/words/board_words.h"

namespace madang::bridge {

namespace {

/// A range that reaches so far is as good as open.
constexpr int pointsBeyondCounting = 28;
constexpr int widestRange = 11;

} // namespace

BiddingWords::Terms BiddingWords::termsFor(Purpose purpose) {
    switch (purpose) {
    case Purpose::Pass: return {tr("Pass", "a call"), {}};
    case Purpose::Opening: return {tr("Opening bid", "a call"), tr("open", "the aim of a call")};
    case Purpose::StrongNoTrump:
        return {tr("Strong no-trumps", "a call"), tr("show a strong, even hand", "the aim of a call")};
    case Purpose::WeakTwo: return {tr("Weak two", "a call"), tr("take away their room", "the aim of a call")};
    case Purpose::Preempt: return {tr("Pre-empt", "a call"), tr("take away their room", "the aim of a call")};
    case Purpose::NewSuit: return {tr("New suit", "a call"), tr("show a suit", "the aim of a call")};
    case Purpose::JumpShift: return {tr("Jump shift", "a call"), tr("show great strength", "the aim of a call")};
    case Purpose::Reverse:
        return {tr("Reverse", "a call"), tr("show a second suit and extra strength", "the aim of a call")};
    case Purpose::Raise: return {tr("Raise", "a call"), tr("support partner", "the aim of a call")};
    case Purpose::LimitRaise:
        return {tr("Limit raise", "a call"), tr("support partner and invite game", "the aim of a call")};
    case Purpose::PreemptiveRaise:
        return {tr("Pre-emptive raise", "a call"), tr("take away their room", "the aim of a call")};
    case Purpose::LongSuit: return {tr("Long suit", "a call"), tr("show the long suit", "the aim of a call")};
    case Purpose::NoTrump: return {tr("No-trumps", "a call"), tr("show your strength", "the aim of a call")};
    case Purpose::Overcall: return {tr("Overcall", "a call"), tr("come in", "the aim of a call")};
    case Purpose::JumpOvercall:
        return {tr("Weak jump overcall", "a call"), tr("take away their room", "the aim of a call")};
    case Purpose::HasMajor:
        return {tr("Answer to Stayman", "a call"), tr("tell partner of the major", "the aim of a call")};
    case Purpose::Completes:
        return {tr("Completes the transfer", "a call"), tr("do as partner asks", "the aim of a call")};
    case Purpose::Preference: return {tr("Preference", "a call"), tr("go back to partner's suit", "the aim of a call")};
    case Purpose::Strength: return {tr("Shows strength", "a call"), tr("show your strength", "the aim of a call")};
    case Purpose::Penalty: return {tr("For penalties", "a call"), tr("play to defeat them", "the aim of a call")};
    case Purpose::PartScore: return {tr("Part score", "a call"), tr("look for the best contract", "the aim of a call")};
    case Purpose::Compete: return {tr("Competes", "a call"), tr("compete", "the aim of a call")};
    case Purpose::Invitation: return {tr("Invitation", "a call"), tr("invite game", "the aim of a call")};
    case Purpose::Game: return {tr("Game", "a call"), tr("go for game", "the aim of a call")};
    case Purpose::Slam: return {tr("Slam", "a call"), tr("go for slam", "the aim of a call")};
    case Purpose::Takeout:
        return {tr("Takeout double", "a call"), tr("ask for partner's best suit", "the aim of a call")};
    case Purpose::Negative:
        return {tr("Negative double", "a call"), tr("show the suits that nobody has bid", "the aim of a call")};
    case Purpose::Quantitative:
        return {tr("Slam invitation", "a call"),
                tr("ask partner for slam if near the top of the range", "the aim of a call")};
    case Purpose::StrongClub:
        return {tr("Strong 2♣", "a call"), tr("show a very strong hand of any shape", "the aim of a call")};
    case Purpose::Waiting: return {tr("Waiting bid", "a call"), tr("wait for more from partner", "the aim of a call")};
    case Purpose::Stayman: return {tr("Stayman", "a call"), tr("ask for a four-card major", "the aim of a call")};
    case Purpose::NoMajor:
        return {tr("Answer to Stayman", "a call"), tr("deny a four-card major", "the aim of a call")};
    case Purpose::Transfer:
        return {tr("Transfer", "a call"), tr("have partner bid the next suit up", "the aim of a call")};
    case Purpose::MinorRelay:
        return {tr("Minor-suit relay", "a call"),
                tr("have partner bid 3♣, and stop in a long minor", "the aim of a call")};
    case Purpose::Jacoby:
        return {tr("Jacoby 2NT", "a call"), tr("agree partner's major and insist on game", "the aim of a call")};
    case Purpose::Shortness:
        return {tr("Short suit", "a call"), tr("show one card or none in that suit", "the aim of a call")};
    case Purpose::Jordan:
        return {tr("Jordan 2NT", "a call"), tr("support partner and invite game", "the aim of a call")};
    case Purpose::FourthSuit:
        return {tr("Fourth suit forcing", "a call"), tr("ask partner for more", "the aim of a call")};
    case Purpose::CueRaise:
        return {tr("Cue-bid raise", "a call"), tr("show a strong raise of partner's suit", "the aim of a call")};
    case Purpose::Cue:
        return {tr("Cue bid", "a call"), tr("show strength and ask partner for more", "the aim of a call")};
    case Purpose::Michaels:
        return {tr("Michaels cue bid", "a call"), tr("show two long suits, with a major", "the aim of a call")};
    case Purpose::Unusual:
        return {tr("Unusual 2NT", "a call"), tr("show the two lowest unbid suits", "the aim of a call")};
    case Purpose::MinorAsk:
        return {tr("Asks for the minor", "a call"), tr("ask for partner's minor", "the aim of a call")};
    case Purpose::FeatureAsk:
        return {tr("Asks for a feature", "a call"), tr("ask for a high card in another suit", "the aim of a call")};
    case Purpose::Feature: return {tr("Feature", "a call"), tr("show a high card in that suit", "the aim of a call")};
    case Purpose::Gerber: return {tr("Gerber", "a call"), tr("ask for aces", "the aim of a call")};
    case Purpose::Blackwood: return {tr("Blackwood", "a call"), tr("ask for aces", "the aim of a call")};
    case Purpose::KingAsk: return {tr("Asks for kings", "a call"), tr("ask for kings", "the aim of a call")};
    case Purpose::Aces: return {tr("Number of aces", "a call"), tr("answer", "the aim of a call")};
    case Purpose::Kings: return {tr("Number of kings", "a call"), tr("answer", "the aim of a call")};
    case Purpose::None: break;
    }
    return {tr("No agreed meaning", "a call"), {}};
}

QString BiddingWords::nameOf(const Call& call) const {
    if (call.kind == Call::Kind::Double || call.kind == Call::Kind::Redouble)
        return call.kind == Call::Kind::Double ? tr("Double", "a call") : tr("Redouble", "a call");
    return textOf(call.bare(), m_notation);
}

QString BiddingWords::titleOf(const Call& call, const Meaning& meaning) const {
    return meaning.purpose == Purpose::Pass
               ? nameOf(call)
               : tr("%1: %2", "a call and its name").arg(nameOf(call), nameOf(meaning.purpose));
}

QString BiddingWords::pointsOf(Range points) {
    if (points.low == points.high)
        return tr("%n point(s)", "of a hand", points.low);
    if (points.high >= pointsBeyondCounting && (points.high >= mostPoints || points.high - points.low > widestRange))
        return tr("%1+ points").arg(points.low);
    return points.low == 0 ? tr("up to %1 points").arg(points.high)
                           : tr("%1–%2 points").arg(points.low).arg(points.high);
}

QString BiddingWords::countOf(Purpose purpose, int count) {
    return purpose == Purpose::Aces ? tr("%n ace(s)", nullptr, count) : tr("%n king(s)", nullptr, count);
}

QStringList BiddingWords::factsOf(const Meaning& meaning) const {
    if (meaning.count == 0)
        return {meaning.purpose == Purpose::Aces ? tr("no ace, or all four") : tr("no king, or all four")};
    if (meaning.count)
        return {countOf(meaning.purpose, *meaning.count)};
    QStringList facts;
    if (meaning.points.low > 0 || meaning.points.high < pointsBeyondCounting)
        facts << (meaning.isRough && meaning.points.low > 0 ? tr("about %1").arg(pointsOf(meaning.points))
                                                            : pointsOf(meaning.points));
    if (meaning.isBalanced)
        facts << tr("balanced", "a hand");
    for (const Suit suit : allSuits) {
        if (const int length = meaning.lengths.at(indexOf(suit)); length > 0)
            facts << tr("%1+ %2", "a suit length").arg(length).arg(signOf(suit, m_notation));
    }
    if (meaning.longerMajor > 0)
        facts << tr("%1+ in a major").arg(meaning.longerMajor);
    return facts;
}

QString BiddingWords::demandOf(Force force) {
    switch (force) {
    case Force::Ends: return tr("Partner should pass.");
    case Force::Invites: return tr("Partner goes on if near the top of the range.");
    case Force::Round: return tr("Forcing: partner must not pass.");
    case Force::Game: return tr("Neither partner may pass below game.");
    case Force::None: break;
    }
    return {};
}

QString BiddingWords::explain(const Meaning& meaning, bool withAim) const {
    if (meaning.purpose == Purpose::None)
        return tr("Partner can only guess what it shows.");
    QStringList sentences;
    if (withAim && isConvention(meaning.purpose) && !meaning.count)
        sentences << tr("It is used to %1.").arg(termsFor(meaning.purpose).aim);
    if (const QStringList facts = factsOf(meaning); !facts.isEmpty())
        sentences << tr("Shows %1.").arg(listOf(facts));
    if (meaning.force != Force::None && meaning.purpose != Purpose::Pass)
        sentences << demandOf(meaning.force);
    return sentences.isEmpty() ? tr("It says nothing new.") : runTogether(sentences);
}

QString BiddingWords::describe(const Meaning& meaning, bool withAim) const {
    return runTogether({tr("%1.", "a sentence").arg(nameOf(meaning.purpose)), explain(meaning, withAim)});
}

QString BiddingWords::noteOn(const Meaning& meaning) const {
    if (!isConvention(meaning.purpose))
        return {};
    // What it denies is the news, and is not among the figures.
    const QStringList facts =
        meaning.purpose == Purpose::NoMajor ? QStringList{termsFor(meaning.purpose).aim} : factsOf(meaning);
    return facts.isEmpty() ? nameOf(meaning.purpose)
                           : tr("%1: %2", "a call and its name").arg(nameOf(meaning.purpose), listOf(facts));
}

QString BiddingWords::reasonFor(const Decision& decision, Hand hand) const {
    QStringList facts{pointsOf({hand.points(), hand.points()})};
    if (decision.purpose == Purpose::Aces || decision.purpose == Purpose::Kings)
        facts = {countOf(decision.purpose, countOfRank(hand, decision.purpose == Purpose::Aces ? aceRank : kingRank))};
    for (const Suit suit : decision.suits)
        facts << tr("%n card(s) in %1", nullptr, hand.length(suit)).arg(signOf(suit, m_notation));
    if (decision.suits.isEmpty() && decision.call.isBid() && decision.call.strain == Strain::NoTrump &&
        !isArtificial(decision.purpose) && isBalanced(hand.shape()))
        facts << tr("a balanced hand", "in a reason");
    const QString last = facts.takeLast();
    const QString held = facts.isEmpty() ? last : tr("%1 and %2", "facts of a hand").arg(listOf(facts), last);
    QStringList sentences{
        decision.call.kind == Call::Kind::Pass
            ? tr("%1, so pass.").arg(held)
            : tr("%1, so %2 with %3.").arg(held, termsFor(decision.purpose).aim, nameOf(decision.call))};
    if (decision.trumpsTogether)
        sentences << tr("Together you have about %1 points and %2 cards in %3.")
                         .arg(*decision.pointsTogether)
                         .arg(*decision.trumpsTogether)
                         .arg(signOf(decision.suits.first(), m_notation));
    else if (decision.pointsTogether)
        sentences << tr("Together you have about %1 points.").arg(*decision.pointsTogether);
    return runTogether(sentences);
}

} // namespace madang::bridge
