#include "games/bridge/model/dealing/briefs/brief_dealer.h"

#include "games/bridge/model/bidding/bidding.h"
#include "games/bridge/model/dealing/briefs/auction_bounds.h"
#include "games/bridge/model/dealing/briefs/brief_bounds.h"

namespace madang::bridge {
namespace {

constexpr int triesBetweenQuestions = 256;

/// Loose bounds cost more than they save. Judged with a seed of its own, so that a seed deals the same anywhere.
bool isBetterDealtFreely(const Brief& brief) {
    if (std::ranges::any_of(allHolders, [&](Holder holder) { return !isPair(holder) && !brief[holder].isEmpty(); }))
        return false;
    const Dealer freely = *dealerFor({});
    Shuffler shuffler(0);
    int successes = 0;
    for (int tried = 0; tried < 5000; ++tried)
        successes += brief.allows(freely(shuffler)) ? 1 : 0;
    return successes >= 10;
}

Result<BySeat<Dealer>, Clash> dealersToAuction(const Brief& brief, const Cancelled& cancelled) {
    BySeat<Dealer> dealers;
    for (const Seat seat : allSeats) {
        if (brief.dealer.value_or(seat) != seat)
            continue;
        // With no wishes, one dealer's deals can be turned for the others.
        if (brief.wishes == Brief().wishes && dealers[Seat::North]) {
            dealers[seat] = [north = dealers[Seat::North], seat](Shuffler& shuffler) {
                return turned(north(shuffler), indexOf(seat));
            };
            continue;
        }
        const Result<Conditions, Clash> bounds = boundsWithAuction(brief, seat);
        const Result<Dealer, Clash> dealer = bounds ? dealerFor(*bounds, cancelled) : bounds.error();
        if (!dealer)
            return dealer.error();
        dealers[seat] = *dealer;
    }
    return dealers;
}

/// The auction before each of its calls.
QList<Bidding> stepsOf(const Auction& auction, const Board& board) {
    QList<Bidding> steps;
    for (int index = 0; index < auction.size(); ++index)
        steps << Bidding::of(board.dealer, board.vulnerability, auction.first(index));
    return steps;
}

bool isBidAs(const Deal& deal, const Auction& auction, const QList<Bidding>& steps) {
    return std::ranges::equal(steps, auction, [&](const Bidding& step, const Call& call) {
        return step.choose(deal[step.standing().turn()]).call.isSameAs(call);
    });
}

} // namespace

BriefDealer::BriefDealer(Brief brief, BySeat<Dealer> toBounds)
    : m_brief(std::move(brief)), m_toBounds(std::move(toBounds)),
      m_isExact(plainConditionsOf(m_brief).has_value() && m_brief.auction.isEmpty()) {}

Result<BriefDealer, Clash> BriefDealer::of(const Brief& brief, const Cancelled& cancelled) {
    if (!brief.auction.isEmpty()) {
        const Result<BySeat<Dealer>, Clash> dealers = dealersToAuction(brief, cancelled);
        if (!dealers)
            return dealers.error();
        return BriefDealer(brief, *dealers);
    }
    std::optional<Conditions> bounds = plainConditionsOf(brief);
    if (!bounds) {
        const Result<Conditions, Clash> implied = boundsOf(brief);
        if (!implied)
            return implied.error();
        bounds = isBetterDealtFreely(brief) ? Conditions() : *implied;
    }
    const Result<Dealer, Clash> dealer = dealerFor(*bounds, cancelled);
    if (!dealer)
        return dealer.error();
    return BriefDealer(brief, {{*dealer, *dealer, *dealer, *dealer}});
}

std::optional<Board> BriefDealer::deal(int number, Shuffler& shuffler, const Cancelled& giveUp) const {
    Board board = Board::numbered(number, {});
    board.dealer = m_brief.dealer.value_or(board.dealer);
    const QList<Bidding> steps = stepsOf(m_brief.auction, board);
    for (std::uint64_t tried = 1;; ++tried) {
        board.deal = m_toBounds[board.dealer](shuffler);
        if (m_isExact || (m_brief.allows(board.deal) && isBidAs(board.deal, m_brief.auction, steps)))
            return board;
        if (tried % triesBetweenQuestions == 0 && giveUp())
            return std::nullopt;
    }
}

} // namespace madang::bridge
