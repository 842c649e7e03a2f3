#include "games/bridge/model/cards/auction.h"

#include <QStringList>

namespace madang::bridge {

std::optional<Call> Call::named(QStringView name) {
    const bool alerted = name.endsWith('!');
    const QString word = name.chopped(alerted ? 1 : 0).left(10).toString().toUpper();
    if (word == "PASS" || word == "P")
        return Call{.kind = Kind::Pass, .alerted = alerted};
    if (word == "X" || word == "D" || word == "DBL")
        return Call{.kind = Kind::Double, .alerted = alerted};
    if (word == "XX" || word == "R" || word == "RDBL")
        return Call{.kind = Kind::Redouble, .alerted = alerted};
    const std::optional<Contract> bid = Contract::named(word, {});
    if (!bid || bid->doubling != Doubling::None)
        return std::nullopt;
    return Call{Kind::Bid, bid->level, bid->strain, alerted};
}

QString Call::name() const {
    const QStringList names{"Pass", "X", "XX", Contract{level, strain}.name()};
    return names[indexOf(kind)] + (alerted ? "!" : "");
}

std::optional<int> lastBidIn(const Auction& auction) {
    for (int index = static_cast<int>(auction.size()) - 1; index >= 0; --index) {
        if (auction[index].isBid())
            return index;
    }
    return std::nullopt;
}

Call cheapestBid(const Auction& auction, Strain strain) {
    const std::optional<int> last = lastBidIn(auction);
    const Call level = Call::bid(last ? auction[*last].level : 1, strain);
    return !last || level.height() > auction[*last].height() ? level : Call::bid(level.level + 1, strain);
}

bool isLegal(const Auction& auction, const Call& next) {
    if (isFinished(auction))
        return false;
    if (next.isBid())
        return next.level <= highestLevel && next.level >= cheapestBid(auction, next.strain).level;
    if (next.kind == Call::Kind::Pass)
        return true;
    const auto last =
        std::find_if(auction.rbegin(), auction.rend(), [](const Call& call) { return call.kind != Call::Kind::Pass; });
    const bool isTheirs = last != auction.rend() && (last - auction.rbegin()) % 2 == 0;
    return isTheirs && last->kind == (next.kind == Call::Kind::Double ? Call::Kind::Bid : Call::Kind::Double);
}

Result<Auction, BadCall> readAuction(const QString& text) {
    using enum BadCall::Kind;
    Auction auction;
    for (const QString& word : text.simplified().split(' ', Qt::SkipEmptyParts)) {
        const std::optional<Call> call = Call::named(word);
        if (!call)
            return BadCall{Unknown, word};
        if (!isLegal(auction, *call))
            return BadCall{isFinished(auction) ? AfterTheEnd : call->isBid() ? TooLow : NothingToDouble, word};
        auction << call->bare();
    }
    return auction;
}

QString namesOf(const Auction& auction) {
    QStringList names;
    for (const Call& call : auction)
        names << call.bare().name();
    return names.join(' ');
}

Auction auctionFrom(const QJsonValue& value) {
    const Result<Auction, BadCall> read = readAuction(json::text(value));
    json::require(static_cast<bool>(read));
    return *read;
}

bool isFinished(const Auction& auction) {
    return auction.size() >= 4 && std::all_of(auction.end() - 3, auction.end(),
                                              [](const Call& call) { return call.kind == Call::Kind::Pass; });
}

std::optional<Contract> contractOf(const Auction& auction, Seat dealer) {
    std::optional<Contract> contract;
    for (int index = 0; index < auction.size(); ++index) {
        const Call& call = auction[index];
        if (call.kind == Call::Kind::Bid) {
            // Of the pair, whoever named the strain first.
            int first = index % 2;
            while (auction[first].kind != Call::Kind::Bid || auction[first].strain != call.strain)
                first += 2;
            contract = Contract{call.level, call.strain, clockwise(dealer, first)};
        } else if (contract && call.kind != Call::Kind::Pass) {
            contract->doubling = call.kind == Call::Kind::Double ? Doubling::Doubled : Doubling::Redoubled;
        }
    }
    return isFinished(auction) ? contract : std::nullopt;
}

} // namespace madang::bridge
