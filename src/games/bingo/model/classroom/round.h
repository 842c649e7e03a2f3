#pragma once

#include "games/bingo/model/classroom/class_set.h"

#include <QMap>

namespace madang::bingo {

/// A pupil's press on Bingo.
struct Claim {
    int card = 1; ///< its number
    int call = 0; ///< on which it was made, counted from 1. A clue belongs to the call that answers it

    bool operator==(const Claim&) const = default;
};

/// One round of calls for a class. Every pupil may act in it at any time.
struct Round {
    QList<int> order;       ///< every entry once. What is still to come is secret
    int called = 0;         ///< how many of them have been shown
    bool showsClue = false; ///< of the next, whose word is still to come

    QMap<int, Marks> marks = {}; ///< by the number of a card on a phone: what its pupil has marked
    QList<Claim> claims = {};    ///< each card's last, in the order in which they were made

    QList<int> calls() const { return order.first(called); }
    int presentCall() const { return called + (showsClue ? 1 : 0); }
    bool isOver() const { return called == order.size(); }

    QJsonObject toJson() const;
    static Round fromJson(const QJsonValue& value, int poolSize);
};

/// A card, and the number by which the class knows it.
struct NumberedCard {
    int number = 1;
    Card card;
};

/// What a pupil wants. Marking and unmarking differ, so that one sent twice does no harm.
struct PupilChoice {
    enum class Kind { Mark, Unmark, Claim };

    Kind kind = Kind::Mark;
    int cell = 0;
};

/// What has become of a card's claim. One that was made while a clue is up waits for the answer.
enum class ClaimVerdict { None, Waiting, Right, Wrong };

/// A round as the whole class may see it.
struct ClassView {
    QString title;
    Pool pool;
    int target = 1;
    QList<int> calls;
    std::optional<QString> clue = {}; ///< while one is up

    bool isOver() const { return calls.size() == pool.size(); }
};

/// What one pupil sees besides.
struct PupilView {
    ClassView round;
    NumberedCard own;
    Marks marks = 0; ///< with any free centre
    ClaimVerdict verdict = ClaimVerdict::None;
    bool isVerdictNew = false; ///< nothing has been called since
    bool mayClaim = false;
};

/// With the next clue shown, or else the next word.
Round advanced(const ClassSet& set, Round round);

/// With the last word or clue taken back. There must be one.
Round steppedBack(const ClassSet& set, Round round);

/// Empty for a choice that the pupil with that card may not make.
std::optional<Round> afterChoice(const ClassSet& set, Round round, const NumberedCard& own, PupilChoice choice);

ClaimVerdict verdictOn(const ClassSet& set, const Round& round, const NumberedCard& own);
ClassView viewOf(const ClassSet& set, const Round& round);
PupilView viewOf(const ClassSet& set, const Round& round, const NumberedCard& own);

} // namespace madang::bingo
