#pragma once

#include "games/bingo/model/classroom/class_set.h"
#include "widgets/documents/printing.h"

namespace madang::bingo {

/// What goes on paper for a class.
struct SheetOptions {
    int cardsPerPage = 2; ///< 1, 2 or 4
    bool emptyCards = false;
    bool callSheet = true;
};

/// Outlines and letters only, which spares ink. Empty cards come with the list to fill them from.
Printout sheetsOf(const ClassSet& set, const SheetOptions& options);

} // namespace madang::bingo
