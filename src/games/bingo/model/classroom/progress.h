#pragma once

#include "games/bingo/model/classroom/round.h"

namespace madang::bingo {

/// The fewest further calls that could give the card its lines.
int callsStillNeeded(const Card& card, const QList<int>& calls, int target);

/// An entry, and on how many pupils' cards something went wrong with it.
struct Stumble {
    int number = 1;
    int pupils = 0;

    bool operator==(const Stumble&) const = default;
};

/// What a round shows that the class has yet to learn. In both lists the most frequent come first.
struct Stumbles {
    QList<Stumble> missed;        ///< called, on the card, and not marked
    QList<Stumble> wronglyMarked; ///< marked, and not called
};

/// A pupil who marked nothing was not playing. The last call is left out, since it may still be being looked for.
Stumbles stumblesIn(const Round& round, const QList<NumberedCard>& cards);

} // namespace madang::bingo
