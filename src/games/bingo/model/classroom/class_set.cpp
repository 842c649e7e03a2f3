#include "games/bingo/model/classroom/class_set.h"

#include <numeric>
#include <set>

namespace madang::bingo {
namespace {

using Lines = std::set<std::set<int>>;

Lines linesOf(const Card& card) {
    Lines lines;
    for (const Marks line : card.grid().lines()) {
        std::set<int> numbers;
        for (Marks cells = line; cells != 0; cells &= cells - 1)
            numbers.insert(card.numberAt(std::countr_zero(cells)));
        lines.insert(numbers);
    }
    return lines;
}

/// By entry number: the call that brings it, or INT_MAX. A free cell is there before the first.
QList<int> timesOf(const QList<int>& calls) {
    QList<int> times(mostEntries + 1, INT_MAX);
    times[Card::freeCell] = 0;
    for (int index = 0; index < calls.size(); ++index)
        times[calls[index]] = index + 1;
    return times;
}

int finishOf(const Card& card, const QList<int>& times, int target) {
    std::array<int, 2 * widestSide + 2> finishes{};
    finishes.fill(INT_MAX);
    std::ranges::transform(card.grid().lines(), finishes.begin(), [&](Marks line) {
        int last = 0;
        for (; line != 0; line &= line - 1)
            last = std::max(last, times[card.numberAt(std::countr_zero(line))]);
        return last;
    });
    std::ranges::sort(finishes);
    return finishes.at(target - 1);
}

} // namespace

QList<Card> dealClassCards(const CardOrder& order, int poolSize, Chance& chance, const QList<Card>& taken) {
    QList<Card> cards;
    QList<int> uses(poolSize + 1);
    std::set<Lines> seen;
    const auto takeIfNew = [&](const Card& card) {
        if (!seen.insert(linesOf(card)).second)
            return false;
        for (const int number : card.numbers())
            ++uses[number];
        return true;
    };
    std::ranges::for_each(taken, takeIfNew);
    while (cards.size() < order.count) {
        QList<int> numbers = drawOrder(poolSize, chance);
        std::ranges::stable_sort(numbers, {}, [&](int number) { return uses[number]; });
        numbers.resize(order.entriesNeeded());
        chance.shuffle(numbers);
        if (order.freeCentre)
            numbers.insert(numbers.size() / 2, Card::freeCell);
        if (const Card card = *Card::of(numbers, poolSize); takeIfNew(card))
            cards.append(card);
    }
    return cards;
}

std::optional<int> winningCall(const Card& card, const QList<int>& calls, int target) {
    const int finish = finishOf(card, timesOf(calls), target);
    return finish == INT_MAX ? std::nullopt : std::optional(finish);
}

int callsToFirstWin(const ClassSet& set) {
    Chance chance(1); // the same set gets the same answer
    std::array<int, 201> firsts{};
    for (int& first : firsts) {
        const QList<int> times = timesOf(drawOrder(set.pool.size(), chance));
        first = INT_MAX;
        for (const Card& card : set.cards)
            first = std::min(first, finishOf(card, times, set.target));
    }
    std::ranges::sort(firsts);
    return firsts[firsts.size() / 2];
}

QJsonObject ClassSet::toJson() const {
    return {
        {"title", title}, {"pool", pool.toJson()}, {"lines", target}, {"cards", json::arrayOf(cards, bingo::toJson)}};
}

ClassSet ClassSet::fromJson(const QJsonValue& value) {
    ClassSet set{json::text(value["title"]), Pool::fromJson(value["pool"]), {}};
    set.cards = json::listOf(json::array(value["cards"], 1, mostClassCards),
                             [&](const QJsonValue& card) { return cardFrom(card, set.pool); });
    const Grid grid = set.cards.first().grid();
    json::require(std::ranges::all_of(set.cards, [=](const Card& card) { return card.grid() == grid; }));
    set.target = json::integer(value["lines"], 1, grid.side);
    return set;
}

} // namespace madang::bingo
