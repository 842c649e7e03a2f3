#pragma once

#include "core/result.h"
#include "games/bridge/model/bidding/meaning.h"
#include "games/bridge/model/cards/auction.h"

namespace madang::bridge {

// The tables in resources/bridge/agreements, as they are read. docs/games/bridge-agreements.md has their notation.

/// Stands for a strain: S, H, D, C and N for themselves, M and W for majors, m and n for minors, and w to z for any
/// suit.
using Letter = char;

/// One thing that a row asks for.
struct Term {
    /// From Good on they ask for particular cards, and from Major on only about the auction.
    enum class Kind {
        Points,
        Length,
        Longer,
        NoShorter,
        Worth,
        Support,
        Total,
        Rule,
        Best,
        Balanced,
        Even,
        Opening,
        Fit,
        MajorFit,
        Unbid,
        Theirs,
        AMajor,
        AMinor,
        BothMajors,
        Good,
        Fair,
        Stopper,
        Stops,
        Aces,
        Kings,
        OurAces,
        OurKings,
        Trumps,
        Major,
        Over,
        Their,
        Partners,
        New,
        Contract,
        Vul,
        Passed,
        Seat,
        Level,
        Last,
        Silent,
        Contested,
        GameForced,
        Partner,
        Mine
    };

    Kind kind = Kind::Points;
    bool isDenied = false;
    Letter suit = 0;
    Letter other = 0;
    Range range = {};
    Purpose purpose = Purpose::None;

    bool isOfShapeAndPoints() const { return kind < Kind::Good; }
    bool isOfAuction() const { return kind >= Kind::Major; }
};

/// A call as a table writes it.
struct CallPattern {
    std::optional<Call::Kind> kind = {}; ///< without one, it is any call but a pass
    int level = 0;                       ///< 0 for any, or for the cheapest in a row
    int jumps = 0;
    Letter strain = 0;
    bool isTheirs = false;
    bool isOptional = false;
};

/// With such a hand, make this call.
struct Agreement {
    CallPattern call;
    QList<Term> terms;
    Force force = Force::None;
    Purpose purpose = Purpose::None;
};

/// The rows for one kind of auction.
struct Topic {
    bool hasAnyStart = false;
    QList<CallPattern> auction = {}; ///< from the opening bid on, without the opponents' passes
    QList<Term> terms = {};
    QList<Agreement> rows = {};
};

/// Or else the line that cannot be read.
Result<QList<Topic>, QString> readAgreements(const QString& text);

/// Standard American Yellow Card, in the order in which its rows are tried.
const QList<Topic>& allAgreements();

} // namespace madang::bridge
