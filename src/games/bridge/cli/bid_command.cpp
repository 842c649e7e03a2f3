#include "games/bridge/cli/bid_command.h"

#include "games/bridge/model/dealing/briefs/brief_text.h"
#include "games/bridge/words/bidding_words.h"

namespace madang::bridge {

namespace {

using namespace cli;

Hand wholeHandIn(const QString& text) {
    const CardsRead read = readCards(text);
    if (!read.wellFormed)
        refuse("'" + text + "' is not a hand, such as AQ52.KJ63.74.J85.");
    if (read.repeated != Hand())
        refuse(nameOfCard(read.repeated) + " is in the hand twice.");
    if (read.cards.size() != handSize)
        refuse(QString("The hand has %1 cards, not 13.").arg(read.cards.size()));
    return read.cards;
}

Bidding biddingIn(const QString& table, const QString& calls) {
    const QStringList words = table.simplified().split(' ');
    const std::optional<Seat> dealer = seatNames.find(words.first().toUpper());
    const auto* const vulnerability = std::ranges::find_if(allVulnerabilities, [&](Vulnerability each) {
        return vulnerabilityNames[each].compare(words.last(), Qt::CaseInsensitive) == 0;
    });
    if (words.size() != 2 || !dealer || vulnerability == allVulnerabilities.end())
        refuse("'" + table.simplified() +
               "' is not a dealer (N, E, S or W) and who is vulnerable (None, NS, EW or All).");
    const Auction auction = auctionIn(calls);
    if (isFinished(auction))
        refuse("The auction is over.");
    return Bidding::of(*dealer, *vulnerability, auction);
}

QString specOf(const HandSet& hands) {
    Pattern pattern{hands.bounds()};
    if (const int major = hands.longerMajor();
        major > std::max({3, pattern.plain.lengths[0].low, pattern.plain.lengths[1].low}))
        pattern.majors.append({major, handSize});
    return textOf({pattern}, Holder::North);
}

QString answerTo(const QString& line) {
    const QStringList parts = line.split('|');
    if (parts.size() < 2 || parts.size() > 3)
        refuse("A line is DEALER VULNERABLE | HAND | CALLS.");
    const Bidding before = biddingIn(parts[0], parts.value(2));
    const Call call = before.choose(wholeHandIn(parts[1].trimmed())).call;
    const Standing& asked = before.standing();
    const Bidding after = Bidding::of(asked.dealer, asked.vulnerability, asked.calls + Auction{call});
    return QStringList{call.kind == Call::Kind::Pass ? "P" : call.name(),
                       specOf(after.standing().pictures[asked.turn()].possible),
                       BiddingWords(Notation::Symbols).describe(after.standing().meanings.last())}
        .join(" | ");
}

} // namespace

Auction auctionIn(const QString& text) {
    const Result<Auction, BadCall> read = readAuction(text);
    if (read)
        return *read;
    const QString word = "'" + read.error().word + "' ";
    switch (read.error().kind) {
    case BadCall::Kind::AfterTheEnd: refuse(word + "comes after the end of the auction.");
    case BadCall::Kind::TooLow: refuse(word + "is not higher than the bid before it.");
    case BadCall::Kind::NothingToDouble:
        refuse(word + "is not allowed here. X doubles an opponent's bid, and XX an opponent's double.");
    case BadCall::Kind::Unknown: break;
    }
    refuse(word + "is not a call. Use P, X, XX, or a bid such as 1NT or 4S.");
}

Exit runBid(Arguments& arguments) {
    arguments.expect({});
    return answerEachLine(answerTo);
}

} // namespace madang::bridge
