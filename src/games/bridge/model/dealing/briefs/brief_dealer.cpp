#include "games/bridge/model/dealing/briefs/brief_dealer.h"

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

} // namespace

BriefDealer::BriefDealer(Brief brief, Dealer toBounds)
    : m_brief(std::move(brief)), m_toBounds(std::move(toBounds)), m_isExact(plainConditionsOf(m_brief).has_value()) {}

Result<BriefDealer, Clash> BriefDealer::of(const Brief& brief, const Cancelled& cancelled) {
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
    return BriefDealer(brief, *dealer);
}

std::optional<Board> BriefDealer::deal(int number, Shuffler& shuffler, const Cancelled& giveUp) const {
    Deal dealt = m_toBounds(shuffler);
    for (std::uint64_t tried = 1; !m_isExact && !m_brief.allows(dealt); ++tried) {
        if (tried % triesBetweenQuestions == 0 && giveUp())
            return std::nullopt;
        dealt = m_toBounds(shuffler);
    }
    Board board = Board::numbered(number, dealt);
    board.dealer = m_brief.dealer.value_or(board.dealer);
    return board;
}

} // namespace madang::bridge
