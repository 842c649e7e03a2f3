#pragma once

#include "games/bingo/words/class_session.h"

namespace madang::bingo {

/// What the class is told of a card.
struct Check {
    enum class Result { NoSuchCard, Bingo, Waiting, NotYet };

    int number = 1;
    Result result = Result::NoSuchCard;
    QString verdict = {}; ///< it always names the card's number
    QString owner = {};   ///< of a card on a phone
};

Check checkOf(int number, const Classroom& classroom, const ClassSession& session);

/// "Call 3 of 30 · 2 lines to win"
QString describeProgress(const ClassView& round);

/// How near a pupil's card is.
QString describeNearness(const PupilView& view);

/// A paragraph for each kind, with the five most frequent.
QString describe(const Stumbles& stumbles, const Pool& pool);

} // namespace madang::bingo
