#pragma once

#include "games/bridge/model/formats/board_file.h"

#include <QMap>

namespace madang::bridge {

/// Turns what PBN and LIN say of a table into a board's record. What is not understood, or is not legal, is left out
/// and named in the file's omissions.
class RecordReader {
public:
    /// A longer name is cut. One name can stand for every board of a file, and is saved with each.
    static constexpr qsizetype longestName = 100;
    /// Far more than the longest auction, with a mark on every call.
    static constexpr qsizetype longestSection = 8000;

    /// For the file's last board, which has its deal and starts on that line.
    RecordReader(BoardFile& file, int line)
        : m_file(file), m_board(file.boards.last()), m_record(m_board.record), m_line(line) {}

    /// Only the first of each kind is named for a board, except for unknown values.
    void leaveOut(Omission::Kind kind, QStringView quote = {});

    void takePlayer(Seat seat, QStringView name);
    /// The auction also gives the contract.
    void takeAuction(const Auction& auction);
    void takePbnAuction(QStringView firstSeat, QStringView section, QMap<int, QString> notes);
    void takePbnContract(QStringView contract, QStringView declarer);
    /// These three need the contract.
    void takePlay(const QList<Card>& cards);
    void takePbnPlay(QStringView firstSeat, QStringView section);
    void takeResult(QStringView result);

private:
    QStringList wordsOf(QStringView section);
    void explain(Call& call, const QString& note);

    BoardFile& m_file;
    Board& m_board;
    BoardRecord& m_record;
    int m_line;
    QList<Omission::Kind> m_named;
};

/// Who makes the first call of a PBN auction. A dash stands for each seat before that one.
std::optional<Seat> firstCallerOf(QStringView firstSeat, QStringView section);

} // namespace madang::bridge
