#pragma once

#include "games/bridge/model/cards/board.h"

#include <QMap>

namespace madang::bridge {

/// Turns what PBN and LIN say of a table into a board's record. What is not understood, or is not legal, is left out.
class RecordReader {
public:
    /// A longer name is cut. One name can stand for every board of a file, and is saved with each.
    static constexpr qsizetype longestName = 100;
    /// Far more than the longest auction, with a mark on every call.
    static constexpr qsizetype longestSection = 8000;

    /// The board has its deal and its dealer.
    explicit RecordReader(Board& board) : m_board(board), m_record(board.record) {}

    bool leftSomethingOut() const { return m_leftOut; }

    void takePlayer(Seat seat, QStringView name);
    /// The auction also gives the contract.
    void takeAuction(const Auction& auction);
    void takePbnAuction(QStringView firstSeat, QStringView section, const QMap<int, QString>& notes);
    void takePbnContract(QStringView contract, QStringView declarer);
    /// These three need the contract.
    void takePlay(const QList<Card>& cards);
    void takePbnPlay(QStringView firstSeat, QStringView section);
    void takeResult(QStringView tricks);

private:
    Board& m_board;
    BoardRecord& m_record;
    bool m_leftOut = false;
};

} // namespace madang::bridge
