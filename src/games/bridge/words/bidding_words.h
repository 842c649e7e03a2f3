#pragma once

#include "games/bridge/model/bidding/bidding.h"
#include "games/bridge/model/cards/notation.h"

#include <QCoreApplication>

namespace madang::bridge {

/// Says what calls mean, and why they are made.
class BiddingWords {
    Q_DECLARE_TR_FUNCTIONS(BiddingWords)

public:
    explicit BiddingWords(Notation notation) : m_notation(notation) {}

    /// "2♣", or "Double" in full.
    QString nameOf(const Call& call) const;
    static QString nameOf(Purpose purpose) { return termsFor(purpose).name; }
    /// "2♣: Stayman"
    QString titleOf(const Call& call, const Meaning& meaning) const;
    /// What it is for, what it shows and what partner is to do, in sentences.
    QString explain(const Meaning& meaning, bool withAim = true) const;
    /// The name and those sentences.
    QString describe(const Meaning& meaning, bool withAim = true) const;
    /// For a note beside the call: "Stayman: 4+ in a major". Empty unless it is a convention.
    QString noteOn(const Meaning& meaning) const;
    /// "15–17 points" and "balanced".
    QStringList factsOf(const Meaning& meaning) const;

    QString reasonFor(const Decision& decision, Hand hand) const;

    static QString pointsOf(Range points);
    static QString listOf(const QStringList& facts) { return facts.join(tr(", ", "between facts")); }

private:
    struct Terms {
        QString name;
        QString aim; ///< a verb and its object
    };

    static Terms termsFor(Purpose purpose);
    static QString countOf(Purpose purpose, int count);
    static QString demandOf(Force force);

    Notation m_notation;
};

} // namespace madang::bridge
