#include "games/bridge/model/formats/board_file.h"

#include "games/bridge/model/dealing/conditions.h"
#include "games/bridge/model/formats/board_readers.h"
#include "games/bridge/model/formats/deal_links.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace madang::bridge {
namespace {

constexpr qsizetype headSize = 16'384;

struct BoardFileWords {
    Q_DECLARE_TR_FUNCTIONS(BoardFile)
};

enum class Format { Pbn, Lin };

/// Either format can quote the other in a comment, so whichever shows first decides.
std::optional<Format> formatOf(QStringView text) {
    static const QRegularExpression sign(
        QString(R"((\[\s*\w+\s*"|^[ \t]*\{|^% *PBN)|(?:^[ \t]*|lin=)[a-z]{2}\||)") + dealLinkSign,
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = sign.match(text.left(headSize).toString());
    if (!match.hasMatch())
        return std::nullopt;
    return match.hasCaptured(1) ? Format::Pbn : Format::Lin;
}

std::optional<Encoding> declaredIn(const QByteArray& bytes) {
    if (std::optional<Encoding> marked = Encoding::markedIn(bytes))
        return marked;
    static const QRegularExpression header(R"(^%\s*Content-type:.*charset\s*=\s*"?([\w.:-]+))",
                                           QRegularExpression::MultilineOption |
                                               QRegularExpression::CaseInsensitiveOption);
    const QString name = header.match(QString::fromLatin1(bytes.left(headSize))).captured(1);
    // Windows programs say Latin-1 and use the curly quotes that Windows adds to it.
    return name.compare("ISO-8859-1", Qt::CaseInsensitive) == 0 ? Encoding::western() : Encoding::named(name);
}

BoardFileError fileProblem(const FileError& error) {
    return {BoardFileError::Kind::File, error};
}

} // namespace

bool BoardFile::leavesOut(Omission::Kind kind) const {
    return std::ranges::find(omissions, kind, &Omission::kind) != omissions.end();
}

bool BoardFile::holdsMore() const {
    return std::ranges::any_of(omissions, [](const Omission& omission) {
        return omission.kind != Omission::Kind::OtherTables && omission.kind != Omission::Kind::ContractAgainstAuction;
    });
}

BoardsRead readBoards(QStringView text) {
    if (text.size() > largestBoardFile)
        return fileProblem({FileError::Kind::TooLarge, largestBoardFile});
    const BoardFile file = formatOf(text) == Format::Lin ? readLin(withLinksAsLin(text)) : readPbn(text);
    if (isOverLimit(file))
        return BoardFileError{BoardFileError::Kind::TooManyBoards};
    if (file.boards.isEmpty())
        return BoardFileError{.firstSkipped =
                                  file.skipped.isEmpty() ? std::nullopt : std::optional(file.skipped.first())};
    return file;
}

DecodedText decodeBoardFile(const QByteArray& bytes, const std::optional<Encoding>& chosen) {
    const std::optional<Encoding> known = chosen ? chosen : declaredIn(bytes);
    if (known || bytes.isValidUtf8())
        return decodeText(bytes, known);
    DecodedText western = decodeText(bytes, Encoding::western());
    western.legibility = std::max(western.legibility, Legibility::Assumed);
    return western;
}

bool looksLikeBoardFile(const QString& path, const QByteArray& bytes) {
    static const QRegularExpression deal(QString(R"(\[\s*Deal|md\||)") + dealLinkSign,
                                         QRegularExpression::CaseInsensitiveOption);
    const QString head = decodeText(bytes.left(headSize)).text;
    return path.endsWith(".pbn", Qt::CaseInsensitive) || path.endsWith(".lin", Qt::CaseInsensitive) ||
           (formatOf(head) && head.contains(deal));
}

QString describe(const Skipped& skipped) {
    QString cause;
    switch (skipped.cause) {
    case Skipped::Cause::Incomplete: cause = BoardFileWords::tr("More than one hand is missing."); break;
    case Skipped::Cause::RepeatedCard:
        cause = BoardFileWords::tr("The card %1 is there twice.").arg(nameOfCard(skipped.cards));
        break;
    case Skipped::Cause::WrongSize:
        cause = BoardFileWords::tr("%1 has %n card(s).", nullptr, skipped.cards.size()).arg(nameOf(skipped.seat));
        break;
    case Skipped::Cause::Unreadable:
        cause = BoardFileWords::tr("The deal is malformed: it needs a first seat and four hands.");
        break;
    }
    return BoardFileWords::tr("Board %1 on line %2 was skipped. %3").arg(skipped.number).arg(skipped.line).arg(cause);
}

QString describe(const BoardFileError& error) {
    switch (error.kind) {
    case BoardFileError::Kind::File: return describe(error.file);
    case BoardFileError::Kind::TooManyBoards:
        return BoardFileWords::tr("A file can hold at most %L1 boards.").arg(mostBoardsInFile);
    case BoardFileError::Kind::NoDeal: break;
    }
    const QString none = BoardFileWords::tr("There is no complete deal in it, in PBN or LIN.");
    return error.firstSkipped ? none + ' ' + describe(*error.firstSkipped) : none;
}

} // namespace madang::bridge
