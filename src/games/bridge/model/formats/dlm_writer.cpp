#include "games/bridge/model/formats/dlm_writer.h"

#include <QCoreApplication>
#include <QMap>

namespace madang::bridge {

namespace {

struct DlmWords {
    Q_DECLARE_TR_FUNCTIONS(DlmWriter)
};

constexpr auto unusedBoard = "aaaaaabffffffkkkkkklpppppp";

/// From ♠A down to ♣2, two cards to a letter.
QByteArray dlmLettersOf(const Deal& deal) {
    const QList<Card> cards = cardsOf(Hand::wholePack());
    QByteArray letters;
    for (int index = 0; index < packSize; index += 2)
        letters += static_cast<char>('a' + 4 * indexOf(holderOf(cards[index], deal)) +
                                     indexOf(holderOf(cards[index + 1], deal)));
    return letters;
}

} // namespace

Result<DlmFile, DlmProblem> dlmOf(const QList<Board>& boards) {
    QMap<int, QByteArray> deals;
    for (const Board& board : boards) {
        if (board.number > highestDlmNumber || deals.contains(board.number))
            return DlmProblem{board.number > highestDlmNumber ? DlmProblem::Kind::NumberTooHigh
                                                              : DlmProblem::Kind::Repeated,
                              board.number};
        deals[board.number] = dlmLettersOf(board.deal);
    }
    const int first = deals.firstKey();
    const int last = deals.lastKey();
    for (int number = first; number < last; ++number) {
        if (!deals.contains(number))
            return DlmProblem{DlmProblem::Kind::Missing, number};
    }
    const QString event = boards.first().occasion.event.simplified();
    const QString headline = QString(event).removeIf([](QChar letter) { return letter < ' ' || letter > '~'; });
    QString text =
        "[Document]\nHeadline=" + headline.simplified() +
        QString(
            "\nStatus=Show\nDuplicates=1\nFrom board=%1\nTo board=%2\nNext board to duplimate=0\nPrintOuts=0\nCrypto key=0\nChecksum=%3\n")
            .arg(first)
            .arg(last)
            .arg(first ^ last);
    for (int number = 1; number <= highestDlmNumber; ++number) {
        const QByteArray letters = deals.value(number, unusedBoard);
        int checksum = number;
        for (const char letter : letters)
            checksum ^= letter;
        text +=
            QString::asprintf("Duplicates %02d=0\nBoard %02d=%s%03d\n", number, number, letters.constData(), checksum);
    }
    return DlmFile{text.replace('\n', "\r\n").toLatin1(), headline != event};
}

QString describe(const DlmProblem& problem) {
    switch (problem.kind) {
    case DlmProblem::Kind::Missing:
        return DlmWords::tr("A dealing machine needs boards without a gap, and board %1 is missing.")
            .arg(problem.number);
    case DlmProblem::Kind::Repeated:
        return DlmWords::tr("A dealing machine needs each number once, and board %1 is there twice.")
            .arg(problem.number);
    case DlmProblem::Kind::NumberTooHigh: break;
    }
    return DlmWords::tr("A dealing machine's file holds boards 1 to 99, and not board %1.").arg(problem.number);
}

QString describeLostLetters() {
    return DlmWords::tr(
        "A DLM file holds only plain English letters, so the others were left out of the event's name.");
}

} // namespace madang::bridge
