#pragma once

#include "games/bridge/model/cards/notation.h"
#include "games/bridge/model/play/play_rules.h"

#include <QCoreApplication>

namespace madang::bridge {

/// A board's score added up, and a match's results.
class ScoreWords {
    Q_DECLARE_TR_FUNCTIONS(ScoreWords)

public:
    /// One part of the score.
    struct Line {
        QString what;
        int points = 0;
    };

    /// For the side that scores. The last line is the total. The view must be of a finished contract.
    static QList<Line> linesOf(const View& view);

    /// "4♠ N +420"
    static QString textOf(const TableResult& result, Notation notation);
    static QString impsOf(int imps);
    static QString placeIn(const Match& match);
    /// Of the board that is on the table, once that has ended.
    static QString comparison(const Match& match, Notation notation);
    static QString verdictOn(const Match& match, bool isReadersSide);
    static QString totalOf(Run run, Mode mode, bool isReadersSide);
};

} // namespace madang::bridge
