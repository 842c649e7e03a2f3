#include "games/tilt/model/search/variants.h"

#include "core/chance.h"
#include "games/tilt/model/search/generator.h"
#include "games/tilt/model/search/solver.h"

#include <QSet>

namespace madang::tilt {
namespace {

constexpr std::size_t budgetForEach = 2 * mebibyte;

/// A beam search by the number of changes: each round makes one more change to the maps that came nearest so far.
class VariantSearch {
public:
    VariantSearch(const Map& original, const Wish& wish, const Cancelled& cancelled,
                  const std::function<void(const Variant&)>& report)
        : m_original(original), m_wish(wish), m_cancelled(cancelled), m_report(report) {}

    bool isDone() const { return m_found.size() == variantsOffered || m_cancelled(); }

    /// False if the beam was too narrow to hold every map.
    bool run(qsizetype width) {
        bool complete = true;
        for (QList<Variant> beam{{m_original, 0, {}}}; !beam.isEmpty() && !isDone();) {
            beam = withOneMoreChange(beam);
            m_chance.shuffle(beam);
            std::ranges::stable_sort(beam, {}, [this](const Variant& variant) { return missOf(variant); });
            offerFrom(beam);
            beam.removeIf([this](const Variant& variant) { return buildsOnFound(variant); });
            complete = complete && beam.size() <= width;
            beam = beam.mid(0, width);
        }
        return complete;
    }

private:
    /// A map that cannot be won has 0 moves. Another change may open it again.
    int missOf(const Variant& variant) const {
        return variant.moves == 0 ? m_wish.moves.low + 1
                                  : std::max({0, m_wish.moves.low - variant.moves, variant.moves - m_wish.moves.high});
    }

    bool buildsOnFound(const Variant& variant) const {
        return std::ranges::any_of(m_found, [&](const Variant& found) {
            return std::ranges::all_of(found.changedCells,
                                       [&](int cell) { return variant.map.at(cell) == found.map.at(cell); });
        });
    }

    bool mayBecome(Cell from, Cell to) const {
        return from != to && from != Cell::Hole && to != Cell::Hole &&
               (m_wish.piecesMayChange || !(isPiece(from) || isPiece(to)));
    }

    QList<Variant> withOneMoreChange(const QList<Variant>& beam) const {
        QList<Variant> next;
        QSet<QString> seen;
        for (const Variant& from : beam) {
            for (int cell = 0; cell < m_original.cellCount() && !m_cancelled(); ++cell) {
                for (const Cell content : allCells) {
                    if (from.changedCells.contains(cell) || !mayBecome(m_original.at(cell), content))
                        continue;
                    Map map = from.map;
                    map.set(cell, content);
                    const QString code = map.shareCode();
                    if (seen.contains(code))
                        continue;
                    seen.insert(code);
                    const int moves = flawOf(map) ? 0 : solve(map, budgetForEach, m_cancelled).length().value_or(0);
                    next.append({map, moves, from.changedCells + QList{cell}});
                }
            }
        }
        return next;
    }

    /// Lengths that have not been offered yet come first.
    void offerFrom(const QList<Variant>& round) {
        for (const bool wantsNewLength : {true, false}) {
            for (const Variant& variant : round) {
                const bool isNewLength = std::ranges::count(m_found, variant.moves, &Variant::moves) == 0;
                if (m_found.size() < variantsOffered && missOf(variant) == 0 && !buildsOnFound(variant) &&
                    (isNewLength || !wantsNewLength)) {
                    m_found.append(variant);
                    m_report(variant);
                }
            }
        }
    }

    const Map& m_original;
    const Wish& m_wish;
    const Cancelled& m_cancelled;
    const std::function<void(const Variant&)>& m_report;
    Chance m_chance{1}; // the same wish gets the same answer
    QList<Variant> m_found;
};

/// Puts walls up and takes them down at random, and keeps what is not much worse.
void lengthenByWalls(const Rated& start, Chance& chance, const Cancelled& cancelled, const OnLonger& onLonger) {
    Rated present = start;
    int record = start.moves;
    while (!cancelled()) {
        Map map = present.map;
        for (int changes = chance.between(1, 2); changes > 0; --changes) {
            const int cell = chance.below(map.cellCount());
            if (map.at(cell) == Cell::Empty || map.at(cell) == Cell::Wall)
                map.set(cell, map.at(cell) == Cell::Wall ? Cell::Empty : Cell::Wall);
        }
        const int moves = solve(map, budgetForEach, cancelled).length().value_or(0);
        if (moves >= present.moves || (moves > 0 && chance.below(8 * (present.moves - moves)) == 0))
            present = {map, moves};
        if (moves > record) {
            record = moves;
            onLonger(present);
        }
    }
}

void findLongest(const Map& original, const Wish& wish, const Cancelled& cancelled,
                 const std::function<void(const Variant&)>& report) {
    Chance chance(1);
    const Rated start{original, solve(original, 48 * budgetForEach, cancelled).length().value_or(0)};
    (wish.piecesMayChange ? makeHarder : lengthenByWalls)(start, chance, cancelled, [&](const Rated& found) {
        Variant variant{found.map, found.moves, {}};
        for (int cell = 0; cell < original.cellCount(); ++cell) {
            if (found.map.at(cell) != original.at(cell))
                variant.changedCells << cell;
        }
        report(variant);
    });
}

} // namespace

void findVariants(const Map& original, const Wish& wish, const Cancelled& cancelled,
                  const std::function<void(const Variant&)>& report) {
    if (wish.isForLongest)
        return findLongest(original, wish, cancelled, report);
    VariantSearch search(original, wish, cancelled, report);
    // On 5×5, even the first beam tries every way of changing up to three walls.
    const qsizetype narrow = 175'000 / (original.cellCount() * original.cellCount() * (wish.piecesMayChange ? 3 : 1));
    const bool wasWideEnough = search.run(narrow);
    if (!wasWideEnough)
        search.run(narrow * 8);
}

} // namespace madang::tilt
