#include "games/bridge/model/formats/omissions.h"

#include "core/words/shortened.h"

#include <QCoreApplication>

namespace madang::bridge {
namespace {

struct OmissionWords {
    Q_DECLARE_TR_FUNCTIONS(Omissions)
};

QString sentenceOf(Omission::Kind kind, const QString& quote) {
    using enum Omission::Kind;
    switch (kind) {
    case OtherTags: return OmissionWords::tr("Madang does not keep these tags: %1.").arg(quote);
    case OtherRoom: return OmissionWords::tr("This is a match, and the other room was left out.");
    case OtherTables:
        return OmissionWords::tr(
            "Tables and par that Madang did not save for these very boards were left out. Analysis gives new ones.");
    case StrayText: return OmissionWords::tr("Text that belongs to no board starts here, and was left out.");
    case UnclosedBrace: return OmissionWords::tr("A “{” is never closed, so its comment was left out.");
    case RepeatedTag: return OmissionWords::tr("The tag %1 is repeated, and only the first was kept.").arg(quote);
    case UnknownValue: return OmissionWords::tr("“%1” could not be used, and was left out.").arg(quote);
    case TooLong: return OmissionWords::tr("“%1” is too long, and its end was left out.").arg(quote);
    case Marks: return OmissionWords::tr("Marks on calls or cards, such as “%1”, were left out.").arg(quote);
    case LooseNote: return OmissionWords::tr("The note “%1” belongs to no call, and was left out.").arg(quote);
    case UnknownCall: return OmissionWords::tr("“%1” is not a call. The auction was left out from there.").arg(quote);
    case AuctionFromOtherSeat:
        return OmissionWords::tr("The auction does not start with the dealer, and was left out.");
    case PlayWithoutContract: return OmissionWords::tr("The play has no contract, and was left out.");
    case PlayFromOtherSeat:
        return OmissionWords::tr(
            "The play contradicts the auction or the contract, since the wrong seat leads. It was left out.");
    case IllegalCard:
        return OmissionWords::tr("“%1” cannot be the next card. The play was left out from there.").arg(quote);
    case ContractAgainstAuction:
        return OmissionWords::tr("The contract or the declarer is not the one that the auction leads to.");
    case OccasionInLin:
        return OmissionWords::tr("A LIN file has no place for the event, the site or the date. A PBN file has.");
    case TablesInLin: return OmissionWords::tr("A LIN file has no place for tables and par.");
    case ContractInLin:
        return OmissionWords::tr(
            "A LIN file cannot hold a contract, its play or its result without the auction that leads to it.");
    case ResultInLin: return OmissionWords::tr("A LIN file cannot hold a result that differs from the play.");
    case SeparatorInLin: return OmissionWords::tr("A LIN file cannot hold a comma in a name, or a “|”.");
    case DealingConditions:
        return OmissionWords::tr("What the boards were dealt to is kept only in a PBN file that the window saves.");
    case AllButDealsInText: break;
    }
    return OmissionWords::tr("A text diagram has only the number, the dealer, the vulnerability and the cards.");
}

} // namespace

QString describe(const Omission& omission) {
    const int letters = omission.kind == Omission::Kind::OtherTags ? 400 : 40;
    QString sentence = sentenceOf(omission.kind, shortened(omission.quote, letters).simplified());
    const QString line = QString::number(omission.line);
    if (omission.board > 0)
        return OmissionWords::tr("Board %1 on line %2: %3").arg(QString::number(omission.board), line, sentence);
    if (omission.line > 0)
        return OmissionWords::tr("Line %1: %2").arg(line, sentence);
    return sentence;
}

} // namespace madang::bridge
