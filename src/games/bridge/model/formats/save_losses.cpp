#include "games/bridge/model/formats/save_losses.h"

#include "games/bridge/model/formats/board_file.h"

#include <QCoreApplication>

namespace madang::bridge {
namespace {

struct SaveLossWords {
    Q_DECLARE_TR_FUNCTIONS(SaveLosses)
};

bool linHoldsRecordOf(const Board& board) {
    if (board.record == BoardRecord())
        return true;
    const BoardsRead back = readBoards(QString::fromUtf8(writeBoards(BoardFormat::Lin, {board})));
    return back && back->boards.first().record == board.record;
}

} // namespace

std::optional<Phrase> lossOf(BoardFormat format, const QList<Board>& boards, const QByteArray& old) {
    const auto isAnalysed = [](const Board& board) { return board.analysis.has_value(); };
    const auto isNamed = [](const Board& board) {
        return !board.occasion.event.isEmpty() || !board.occasion.site.isEmpty();
    };
    if (const BoardsRead file = readBoards(decodeBoardFile(old).text); !old.isEmpty()) {
        if (file && file->holdsOtherRoom)
            return [] {
                return SaveLossWords::tr(
                    "That file is a match. Madang keeps one room of it, and the other room would be lost.");
            };
        if (!file || file->holdsMore || !file->skipped.isEmpty())
            return [] {
                return SaveLossWords::tr(
                    "That file holds scores, other tags or other things that Madang does not keep.");
            };
        if (file->holdsAnalysis && (format == BoardFormat::Lin || !std::ranges::all_of(boards, isAnalysed)))
            return [] {
                return SaveLossWords::tr(
                    "That file holds tables and par, and not all of these boards have been analysed.");
            };
    }
    if (format == BoardFormat::Lin && std::ranges::any_of(boards, isNamed))
        return [] {
            return SaveLossWords::tr("A LIN file has no place for the event, the site or the date. A PBN file has.");
        };
    if (format == BoardFormat::Lin && !std::ranges::all_of(boards, linHoldsRecordOf))
        return [] {
            return SaveLossWords::tr(
                "A LIN file cannot hold a contract without its auction, a comma in a name, or a “|”. A PBN file can.");
        };
    return std::nullopt;
}

} // namespace madang::bridge
