#pragma once

#include "tilt/model/rules.h"

namespace madang::tilt {

/// The packs that come with Madang, in the order they are offered.
inline constexpr std::array shippedPacks{Pack::Classic};

bool isShipped(Pack pack);
QList<Puzzle> shippedPuzzles(Pack pack);

/// The levels of one file. Those without a title are named after the file.
QList<Puzzle> puzzlesOfFile(const QList<Level>& levels, const QString& path, Pack pack);

/// Every map in the .tilt files of a folder, drafts included. A file that cannot be read is left out.
QList<Puzzle> puzzlesInFolder(const QString& folder);

/// Names in the user's language. A title that a person wrote stays as it is.
QString nameOf(Pack pack);
QString nameOf(const Puzzle& puzzle);

} // namespace madang::tilt
