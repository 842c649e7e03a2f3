#pragma once

#include "core/storage/files.h"

namespace madang::tilt {

constexpr qint64 largestMapFile = 4 * mebibyte;
constexpr int mostMapsInFile = 10'000;

/// Why text could not be read as maps.
struct MapError {
    enum class Kind { File, NoMap, NotACell, UnevenRow, Width, Height, TooManyMaps, DamagedPage };

    Kind kind = Kind::NoMap;
    int line = 0;           ///< from 1, or 0 if no one line is at fault
    int column = 0;         ///< the same
    int found = 0;          ///< cells or rows
    int expected = 0;       ///< cells, for UnevenRow
    char32_t character = 0; ///< for NotACell
    FileError file = {};    ///< for File
    bool garbled = false;   ///< some bytes could not be decoded, which may be the real cause

    bool operator==(const MapError&) const = default;
};

/// The place and the cause, in the user's language.
QString describe(const MapError& error);

} // namespace madang::tilt
