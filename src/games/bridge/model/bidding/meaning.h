#pragma once

#include "games/bridge/model/dealing/conditions.h"

namespace madang::bridge {

/// What a call is for. From Takeout on they are conventions, and from StrongClub on they say nothing of the strain
/// named.
enum class Purpose {
    None,
    Pass,
    Opening,
    StrongNoTrump,
    WeakTwo,
    Preempt,
    NewSuit,
    JumpShift,
    Reverse,
    Raise,
    LimitRaise,
    PreemptiveRaise,
    LongSuit,
    NoTrump,
    Overcall,
    JumpOvercall,
    HasMajor,
    Completes,
    Preference,
    Strength,
    Penalty,
    PartScore,
    Compete,
    Invitation,
    Game,
    Slam,
    Takeout,
    Negative,
    Quantitative,
    StrongClub,
    Waiting,
    Stayman,
    NoMajor,
    Transfer,
    MinorRelay,
    Jacoby,
    Shortness,
    Jordan,
    FourthSuit,
    CueRaise,
    Cue,
    Michaels,
    Unusual,
    MinorAsk,
    FeatureAsk,
    Feature,
    Gerber,
    Blackwood,
    KingAsk,
    Aces,
    Kings
};

constexpr EnumNames<Purpose, 51> purposeNames{
    "none",       "pass",       "opening",     "strong-notrump", "weak-two",     "preempt",
    "new-suit",   "jump-shift", "reverse",     "raise",          "limit-raise",  "preemptive-raise",
    "long-suit",  "notrump",    "overcall",    "jump-overcall",  "has-major",    "completes",
    "preference", "strength",   "penalty",     "part-score",     "compete",      "invitation",
    "game",       "slam",       "takeout",     "negative",       "quantitative", "strong-club",
    "waiting",    "stayman",    "no-major",    "transfer",       "minor-relay",  "jacoby",
    "shortness",  "jordan",     "fourth-suit", "cue-raise",      "cue",          "michaels",
    "unusual",    "minor-ask",  "feature-ask", "feature",        "gerber",       "blackwood",
    "king-ask",   "aces",       "kings"};

constexpr bool isConvention(Purpose purpose) {
    return purpose >= Purpose::Takeout;
}

constexpr bool isArtificial(Purpose purpose) {
    return purpose >= Purpose::StrongClub;
}

/// What a call asks of partner.
enum class Force { None, Ends, Invites, Round, Game };

constexpr EnumNames<Force, 5> forceNames{"-", "ends", "invites", "forcing", "game"};

/// What a call says, whoever made it.
struct Meaning {
    Purpose purpose = Purpose::None; ///< None for a call that has no agreed meaning
    Force force = Force::None;
    Range points{0, mostPoints};
    Shape lengths{};     ///< the least that it shows of each suit, where that is news
    int longerMajor = 0; ///< the same, where it does not say which
    bool isBalanced = false;
    bool isRough = false;          ///< it is a matter of judgement, so the figures are those of most such hands
    std::optional<int> count = {}; ///< of the aces or kings that it shows

    bool operator==(const Meaning&) const = default;
};

} // namespace madang::bridge
