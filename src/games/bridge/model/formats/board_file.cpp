#include "games/bridge/model/formats/board_file.h"

#include "core/documents/text_decoding.h"
#include "games/bridge/model/dealing/conditions.h"
#include "games/bridge/model/formats/board_readers.h"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>

namespace madang::bridge {
namespace {

constexpr qsizetype headSize = 16'384;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(BoardFile)
};

enum class Format { Pbn, Lin };

/// Either format can quote the other in a comment, so whichever shows first decides.
std::optional<Format> formatOf(QStringView text) {
    static const QRegularExpression sign(R"((\[\s*\w+\s*"|^[ \t]*\{|^% *PBN)|(?:^[ \t]*|lin=)[a-z]{2}\|)",
                                         QRegularExpression::MultilineOption |
                                             QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = sign.match(text.left(headSize).toString());
    if (!match.hasMatch())
        return std::nullopt;
    return match.hasCaptured(1) ? Format::Pbn : Format::Lin;
}

QString decoded(const QByteArray& bytes) {
    return decodeText(bytes, latin1);
}

BoardFileError fileProblem(const FileError& error) {
    return {BoardFileError::Kind::File, error};
}

} // namespace

BoardsRead readBoards(QStringView text) {
    if (text.size() > largestBoardFile)
        return fileProblem({FileError::Kind::TooLarge, largestBoardFile});
    const BoardFile file = formatOf(text) == Format::Lin ? readLin(text) : readPbn(text);
    if (isOverLimit(file))
        return BoardFileError{BoardFileError::Kind::TooManyBoards};
    if (file.boards.isEmpty())
        return BoardFileError{.firstSkipped =
                                  file.skipped.isEmpty() ? std::nullopt : std::optional(file.skipped.first())};
    return file;
}

BoardsRead readBoardBytes(const QByteArray& bytes) {
    return readBoards(decoded(bytes));
}

BoardsRead readBoardFile(const QString& path) {
    const auto bytes = readFile(path, largestBoardFile);
    return bytes ? readBoardBytes(*bytes) : fileProblem(bytes.error());
}

bool looksLikeBoardFile(const QString& path) {
    if (path.endsWith(".pbn", Qt::CaseInsensitive) || path.endsWith(".lin", Qt::CaseInsensitive))
        return true;
    QFile file(path);
    const QString head = file.open(QIODevice::ReadOnly) ? decoded(file.read(headSize)) : QString();
    return formatOf(head) && (head.contains("[Deal", Qt::CaseInsensitive) || head.contains("md|", Qt::CaseInsensitive));
}

QString describe(const Skipped& skipped) {
    QString cause;
    switch (skipped.cause) {
    case Skipped::Cause::Incomplete: cause = Words::tr("More than one hand is missing."); break;
    case Skipped::Cause::RepeatedCard:
        cause = Words::tr("The card %1 is there twice.").arg(nameOfCard(skipped.cards));
        break;
    case Skipped::Cause::WrongSize:
        cause = Words::tr("%1 has %n card(s).", nullptr, skipped.cards.size()).arg(nameOf(skipped.seat));
        break;
    case Skipped::Cause::Unreadable: cause = Words::tr("Its deal is not a seat and four hands of cards."); break;
    }
    return Words::tr("Board %1 on line %2 was skipped. %3").arg(skipped.number).arg(skipped.line).arg(cause);
}

QString describe(const BoardFileError& error) {
    switch (error.kind) {
    case BoardFileError::Kind::File: return describe(error.file);
    case BoardFileError::Kind::TooManyBoards:
        return Words::tr("A file can hold at most %L1 boards.").arg(mostBoardsInFile);
    case BoardFileError::Kind::NoDeal: break;
    }
    const QString none = Words::tr("There is no complete deal in it, in PBN or LIN.");
    return error.firstSkipped ? none + ' ' + describe(*error.firstSkipped) : none;
}

} // namespace madang::bridge
