#pragma once

#include "games/bridge/model/cards/board.h"

namespace madang::bridge {

/// A board's analysis in PBN. Only solving a deal can tell whether a table is right, so Madang adds a tag of its own,
/// with the par contracts and a digest of the analysis and its board, and takes back only what matches that.
constexpr QStringView parTagName = u"MadangPar";
constexpr QStringView scoreTagName = u"OptimumScore";
constexpr QStringView tableTagName = u"OptimumResultTable";

/// The values of those tags, and the table's rows, as a file has them.
struct PbnAnalysis {
    QStringView par;
    QStringView score;
    QString rows;

    bool isEmpty() const { return par.isEmpty() && score.isEmpty() && rows.isEmpty(); }
};

/// Whole lines.
QString pbnParOf(const Board& board, const Analysis& analysis);
QString pbnScoreOf(const Analysis& analysis);
QString pbnTableOf(const Analysis& analysis);

/// Empty unless Madang wrote all of it for this deal, dealer and vulnerability.
std::optional<Analysis> analysisOf(const Board& board, const PbnAnalysis& written);

} // namespace madang::bridge
