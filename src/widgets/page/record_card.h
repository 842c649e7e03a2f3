#pragma once

#include "core/people/records.h"
#include "core/turns/players.h"

namespace madang {

/// What the statistics show of one game: a few figures, and a small chart.
struct RecordCard {
    struct Figure {
        int value = 0;
        QString caption;
    };

    struct Bar {
        QString label;
        int filled = 0;
        int whole = 0;
    };

    QList<Figure> figures;
    QString chartTitle;
    QList<Bar> bars;
    QString footnote = {};
};

/// The card of a game against computers, with a bar for each of the levels that it has.
RecordCard cardOfMatches(const Records& records, const QString& game, const QList<PlayedBy>& levels);

} // namespace madang
