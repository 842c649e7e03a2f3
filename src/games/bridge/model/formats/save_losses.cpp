#include "games/bridge/model/formats/save_losses.h"

#include "games/bridge/model/formats/board_file.h"

#include <QCoreApplication>
#include <QStringList>

namespace madang::bridge {
namespace {

struct SaveLossWords {
    Q_DECLARE_TR_FUNCTIONS(SaveLosses)
};

bool hasOccasion(const Board& board) {
    return board.occasion != Occasion();
}

bool hasAnalysis(const Board& board) {
    return board.analysis.has_value();
}

bool hasMoreThanDeal(const Board& board) {
    return hasOccasion(board) || hasAnalysis(board) || board.record != BoardRecord();
}

bool hasContractWithoutAuction(const Board& board) {
    const BoardRecord& record = board.record;
    return record.contract != contractOf(record.auction, board.dealer) ||
           (record.passedOut && !isFinished(record.auction));
}

bool hasResultAgainstPlay(const Board& board) {
    if (!board.record.contract || board.record.play.size() < packSize)
        return false;
    CardPlay play(*board.record.contract);
    play.addLegal(board.record.play, board.deal);
    return board.record.tricks.value_or(play.declarersTricks()) != play.declarersTricks();
}

bool hasLinSeparator(const Board& board) {
    const BoardRecord& record = board.record;
    return record.note.contains('|') ||
           std::ranges::any_of(record.auction, [](const Call& call) { return call.explanation.contains('|'); }) ||
           std::ranges::any_of(record.players,
                               [](const QString& name) { return name.contains(',') || name.contains('|'); });
}

std::optional<Phrase> lossOfOldFile(BoardFormat format, const QList<Board>& boards, const QByteArray& old) {
    if (old.isEmpty())
        return std::nullopt;
    const BoardsRead file = readBoards(decodeBoardFile(old).text);
    if (file && file->leavesOut(Omission::Kind::OtherRoom))
        return [] {
            return SaveLossWords::tr(
                "That file is a match. Madang keeps one room of it, and the other room would be lost.");
        };
    if (!file || file->holdsMore() || !file->skipped.isEmpty())
        return [] {
            return SaveLossWords::tr("That file holds scores, other tags or other things that Madang does not keep.");
        };
    const bool holdsTables =
        file->leavesOut(Omission::Kind::OtherTables) || std::ranges::any_of(file->boards, hasAnalysis);
    if (holdsTables && (format == BoardFormat::Lin || !std::ranges::all_of(boards, hasAnalysis)))
        return [] {
            return SaveLossWords::tr("That file holds tables and par, and not all of these boards have been analysed.");
        };
    return std::nullopt;
}

} // namespace

QList<Omission> omissionsOf(BoardFormat format, const QList<Board>& boards) {
    QList<Omission> omissions;
    const auto check = [&](BoardFormat lacking, bool (*has)(const Board&), Omission::Kind kind) {
        if (format == lacking && std::ranges::any_of(boards, has))
            omissions.append({kind});
    };
    check(BoardFormat::Lin, hasOccasion, Omission::Kind::OccasionInLin);
    check(BoardFormat::Lin, hasContractWithoutAuction, Omission::Kind::ContractInLin);
    check(BoardFormat::Lin, hasResultAgainstPlay, Omission::Kind::ResultInLin);
    check(BoardFormat::Lin, hasLinSeparator, Omission::Kind::SeparatorInLin);
    check(BoardFormat::Lin, hasAnalysis, Omission::Kind::TablesInLin);
    check(BoardFormat::Text, hasMoreThanDeal, Omission::Kind::AllButDealsInText);
    return omissions;
}

std::optional<Phrase> lossOf(BoardFormat format, const QList<Board>& boards, bool hasConditions,
                             const QByteArray& old) {
    const std::optional<Phrase> ofOldFile = lossOfOldFile(format, boards, old);
    QList<Omission> omissions = omissionsOf(format, boards);
    if (hasConditions && format != BoardFormat::Pbn)
        omissions.append({Omission::Kind::DealingConditions});
    if (!ofOldFile && omissions.isEmpty())
        return std::nullopt;
    return [ofOldFile, omissions] {
        QStringList sentences = ofOldFile ? QStringList{(*ofOldFile)()} : QStringList();
        for (const Omission& omission : omissions)
            sentences << describe(omission);
        return sentences.join('\n');
    };
}

} // namespace madang::bridge
