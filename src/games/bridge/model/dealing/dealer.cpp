#include "games/bridge/model/dealing/dealer.h"

#include "games/bridge/model/dealing/counting_dealer.h"
#include "games/bridge/model/dealing/trial_dealer.h"

namespace madang::bridge {
namespace {

/// Judged by tries with a seed of its own, never by the clock, so that a seed deals the same on any machine.
bool succeedsOftenEnough(const TrialDealer& dealer) {
    constexpr int tries = 20'000;
    constexpr int enough = 40;
    Shuffler shuffler(0);
    int successes = 0;
    for (int tried = 0; tried < tries && successes < enough; ++tried)
        successes += dealer.attempt(shuffler) ? 1 : 0;
    return successes == enough;
}

} // namespace

Result<Dealer, Clash> dealerFor(const Conditions& conditions, const Cancelled& cancelled) {
    if (conditions == Conditions())
        return Dealer([](Shuffler& shuffler) {
            return shuffler.split(Hand::wholePack(), {{handSize, handSize, handSize, handSize}});
        });
    if (const std::optional<Clash> clash = simpleClashIn(conditions))
        return *clash;

    if (const auto byTrial = std::make_shared<const TrialDealer>(conditions); succeedsOftenEnough(*byTrial)) {
        return Dealer([byTrial](Shuffler& shuffler) {
            for (;;) {
                const std::optional<Deal> deal = byTrial->attempt(shuffler);
                if (deal)
                    return *deal;
            }
        });
    }
    const auto byCounting = std::make_shared<const CountingDealer>(conditions, cancelled);
    if (byCounting->count() == 0)
        return Clash{Clash::Kind::NoSuchDeal};
    return Dealer([byCounting](Shuffler& shuffler) { return byCounting->deal(shuffler); });
}

} // namespace madang::bridge
