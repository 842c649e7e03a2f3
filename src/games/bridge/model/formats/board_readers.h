#pragma once

#include "games/bridge/model/formats/board_file.h"

#include <QStringList>

namespace madang::bridge {

/// What the PBN and LIN readers share. Each stops once it is over the limit.

BoardFile readPbn(QStringView text);
BoardFile readLin(QStringView text);

inline int boardsSeen(const BoardFile& file) {
    return static_cast<int>(file.boards.size() + file.skipped.size());
}

inline bool isOverLimit(const BoardFile& file) {
    return boardsSeen(file) > mostBoardsInFile;
}

/// The hands in a text. Only five are told apart, which is enough to know that there are too many.
QList<QStringView> handsIn(QStringView text, QChar separator);

/// Fills in the board's deal from hands written clockwise from `first`, and adds it to the file or to those skipped.
/// False if it was skipped.
bool addBoard(BoardFile& file, Board board, const QList<QStringView>& hands, std::optional<Seat> first, int line);

/// No more are kept than a file can have boards, which bounds the memory for a file of nothing but mistakes.
void addOmission(BoardFile& file, const Omission& omission);

/// Enough of a text to name it by.
inline QString quoteOf(QStringView text) {
    return text.left(100).toString();
}

/// Gathers the names of the tags that are passed over, for one warning about them all.
class OtherTags {
public:
    void add(QStringView name);
    void reportTo(BoardFile& file) const;

private:
    QStringList m_names;
};

/// The first number in a text such as "Board 33", if there is a positive one.
std::optional<int> numberIn(QStringView text);

/// The line of each place in a text, for places that are asked for roughly in order.
class LineCounter {
public:
    explicit LineCounter(QStringView text) : m_text(text) {}

    int lineAt(qsizetype place);

private:
    QStringView m_text;
    qsizetype m_place = 0;
    int m_line = 1;
};

/// A line ends at LF, or at a CR that no LF follows.
inline bool endsLine(QStringView text, qsizetype place) {
    return text[place] == '\n' || (text[place] == '\r' && (place + 1 == text.size() || text[place + 1] != '\n'));
}

} // namespace madang::bridge
