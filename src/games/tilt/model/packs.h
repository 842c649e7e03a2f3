#pragma once

#include "core/range.h"
#include "games/tilt/model/maps/map_error.h"
#include "games/tilt/model/rules.h"

namespace madang::tilt {

/// The packs that come with Madang, in the order they are offered.
inline constexpr std::array shippedPacks{Pack::Beginner, Pack::Classic, Pack::Intermediate,
                                         Pack::Advanced, Pack::Master,  Pack::Marathon};

/// The packs that are graded by the length of their shortest solutions. No level in them has more than six pieces.
inline constexpr std::array<std::pair<Pack, Range>, 4> gradedPacks{
    {{Pack::Beginner, {2, 6}}, {Pack::Intermediate, {7, 12}}, {Pack::Advanced, {13, 22}}, {Pack::Master, {23, 50}}}};
constexpr int mostGradedPieces = 6;

/// The levels that go together, or the fault of a file that cannot be read.
struct LevelPack {
    Pack kind = Pack::Loose;
    QString file = {};
    QList<Puzzle> puzzles = {};
    std::optional<MapError> fault = {};

    /// Where a puzzle stands in it. Files change, so the puzzle's own number is not to be trusted.
    std::optional<int> rowOf(const Puzzle& puzzle) const;
};

bool isShipped(Pack pack);
QList<Puzzle> shippedPuzzles(Pack pack);

/// Which of the lessons that open Beginner it is, from 0.
std::optional<int> lessonOf(const Puzzle& puzzle);

LevelPack packOfLevels(Pack kind, const QString& file, const QList<Level>& levels);

/// A pack for each .tilt file in a folder, drafts included.
QList<LevelPack> packsInFolder(const QString& folder);

/// Names in the user's language. A title that a person wrote stays as it is.
QString nameOf(Pack pack);
QString nameOf(const LevelPack& pack);
QString nameOf(const Puzzle& puzzle);

/// For a thumbnail: a title that a person wrote, or else the number.
QString labelOf(const Puzzle& puzzle);

} // namespace madang::tilt
