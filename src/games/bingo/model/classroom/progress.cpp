#include "games/bingo/model/classroom/progress.h"

namespace madang::bingo {
namespace {

/// Over every choice of so many more of these lines.
int fewestMissing(std::span<const Marks> lines, int wanted, Marks chosen, Marks marks) {
    if (wanted == 0)
        return std::popcount(chosen & ~marks);
    int fewest = mostCells;
    for (std::size_t line = 0; line < lines.size(); ++line)
        fewest = std::min(fewest, fewestMissing(lines.subspan(line + 1), wanted - 1, chosen | lines[line], marks));
    return fewest;
}

QList<Stumble> byFrequency(const QMap<int, int>& counts) {
    QList<Stumble> all;
    for (const auto& [number, pupils] : counts.asKeyValueRange())
        all.append({number, pupils});
    std::ranges::stable_sort(all, std::ranges::greater(), &Stumble::pupils);
    return all;
}

} // namespace

int callsStillNeeded(const Card& card, const QList<int>& calls, int target) {
    return fewestMissing(card.grid().lines(), target, 0, card.marks(Called::of(calls)));
}

Stumbles stumblesIn(const Round& round, const QList<NumberedCard>& cards) {
    const Called settled = Called::of(round.order.first(std::max(0, round.presentCall() - 1)));
    const Called known = Called::of(round.order.first(round.presentCall()));
    QMap<int, int> missed;
    QMap<int, int> wronglyMarked;
    for (const auto& [number, card] : cards) {
        const Marks marks = round.marks.value(number);
        for (int cell = 0; marks != 0 && cell < card.grid().cellCount(); ++cell) {
            const int entry = card.numberAt(cell);
            const bool isMarked = (marks >> cell & 1) != 0;
            if (entry != Card::freeCell && (isMarked ? !known.contains(entry) : settled.contains(entry)))
                ++(isMarked ? wronglyMarked : missed)[entry];
        }
    }
    return {byFrequency(missed), byFrequency(wronglyMarked)};
}

} // namespace madang::bingo
