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
