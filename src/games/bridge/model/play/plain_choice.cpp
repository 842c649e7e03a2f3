#include "games/bridge/model/play/plain_choice.h"

#include "games/bridge/model/bidding/bidding.h"
#include "games/bridge/model/play/easy_player.h"
#include "games/bridge/model/play/minibridge.h"

namespace madang::bridge {

Choice plainChoice(const View& view) {
    const Sight& sight = view.sight;
    if (view.isBidding)
        return Bidding::of(*sight.auction).choose(*sight.hands[*view.actor]).call;
    if (view.contract)
        return easyCard(sight);
    return plainContract(*sight.hands[*view.declarer] | *sight.hands[partnerOf(*view.declarer)], *view.declarer);
}

std::optional<Choice> taughtChoice(const Setup& setup, const Position& position) {
    const BoardRecord& record = setup.board.record;
    const qsizetype made = position.calls.size();
    if (!std::ranges::equal(position.calls, record.auction.mid(0, made), &Call::isSameAs))
        return std::nullopt;
    if (made < record.auction.size())
        return record.auction[made].bare();
    const bool leads = position.contract && position.contract == record.contract && position.play.count() == 0;
    return leads && !record.play.isEmpty() ? std::optional<Choice>(record.play.first()) : std::nullopt;
}

std::optional<Choice> recordedChoice(const Setup& setup, const Position& position) {
    const BoardRecord& record = setup.board.record;
    const CardPlay& play = position.play;
    if (setup.options.mode != Mode::Explore || Rules::actors(setup, position).isEmpty() ||
        record.play.mid(0, play.count()) != cardsOf(play.all()))
        return std::nullopt;
    if (play.count() < record.play.size())
        return record.play[play.count()];
    const int declarers = record.tricks.value_or(-1) - play.declarersTricks();
    // A result beside only a lead says nothing of a claim.
    if (play.tricksDone() == 0 || declarers < 0 || declarers > play.tricksLeft())
        return std::nullopt;
    return Claim::agreed(play.defends(play.turn()) ? play.tricksLeft() - declarers : declarers);
}

} // namespace madang::bridge
