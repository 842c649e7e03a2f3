#pragma once

#include "games/bridge/model/cards/board_words.h"
#include "games/bridge/model/set/bridge_table.h"

namespace madang::bridge {

/// Where a board came from: a title, and the lines under it.
struct Provenance {
    QString title;
    QStringList lines;
};

Provenance provenanceOf(const BridgeTable& table);

/// Par for someone who does not know the word.
QString plainParText(const Analysis& analysis, Notation notation);
/// For a screen reader.
QString spokenTricks(const Analysis& analysis, Notation notation);

} // namespace madang::bridge
