#pragma once

#include "core/range.h"
#include "games/tilt/model/rules.h"

namespace madang::tilt {

/// The packs that come with Madang, in the order they are offered.
inline constexpr std::array shippedPacks{Pack::Classic,  Pack::Beginner, Pack::Intermediate,
                                         Pack::Advanced, Pack::Master,   Pack::Marathon};

/// The packs that are graded by the length of their shortest solutions. No level in them has more than six pieces.
inline constexpr std::array<std::pair<Pack, Range>, 4> gradedPacks{
    {{Pack::Beginner, {2, 6}}, {Pack::Intermediate, {7, 12}}, {Pack::Advanced, {13, 22}}, {Pack::Master, {23, 50}}}};
constexpr int mostGradedPieces = 6;

bool isShipped(Pack pack);
QList<Puzzle> shippedPuzzles(Pack pack);

/// The levels of one file. Those without a title are named after the file.
QList<Puzzle> puzzlesOfFile(const QList<Level>& levels, const QString& path, Pack pack);

/// Every map in the .tilt files of a folder, drafts included. A file that cannot be read is one puzzle, with its fault.
QList<Puzzle> puzzlesInFolder(const QString& folder);

/// Names in the user's language. A title that a person wrote stays as it is.
QString nameOf(Pack pack);
QString nameOf(const Puzzle& puzzle);

} // namespace madang::tilt
