#include "games/bingo/model/computers/hidden_solver.h"

#include <algorithm>

namespace madang::bingo {
namespace {

constexpr int tableBits = 21; // for 1.08 million positions
constexpr int unitBits = 32;
constexpr Marks marksMask = (Marks{1} << mostCells) - 1;

template <class Images>
Marks leastOf(const Images& images) {
    std::int32_t least = images[0];
    for (const std::int32_t image : images)
        least = image < least ? image : least;
    return least;
}

} // namespace

HiddenSolver::HiddenSolver(Grid grid, int target, bool callsFirst)
    : m_grid(grid), m_target(target), m_callsFirst(callsFirst), m_table(std::size_t{1} << tableBits) {
    // A smaller card has so few positions that it needs no symmetries.
    for (int cell = 0; cell < grid.cellCount(); ++cell)
        m_cellImages[cell].fill(1 << cell);
    if (grid.side < widestSide)
        return;
    const int side = grid.side;

    // Three changes to a card keep all 12 lines whole: putting its rows and its columns in the same new order, if that
    // order is symmetric about the middle (8 ways); mirroring it (2); and swapping rows with columns (2).
    int symmetry = 0;
    for (const int top : {0, 1, 3, 4}) {
        for (const int second : {top % 2 == 0 ? 1 : 0, top % 2 == 0 ? 3 : 4}) {
            const std::array order{top, second, 2, 4 - second, 4 - top};
            for (int variant = 0; variant < 4; ++variant, ++symmetry) {
                for (int cell = 0; cell < mostCells; ++cell) {
                    const int row = order[cell / side];
                    const int column = variant % 2 == 0 ? order[cell % side] : 4 - order[cell % side];
                    m_cellImages[cell][symmetry] = 1 << (variant < 2 ? row * side + column : column * side + row);
                }
            }
        }
    }
}

std::shared_ptr<const HiddenSolver> HiddenSolver::solve(Grid grid, int target, bool callsFirst,
                                                        const Cancelled& cancelled) {
    HiddenSolver solver(grid, target, callsFirst);
    solver.workOut(0, {}, 0, cancelled);
    return solver.m_gaveUp ? nullptr : std::make_shared<const HiddenSolver>(std::move(solver));
}

HiddenSolver::Images HiddenSolver::with(const Images& images, int cell) const {
    Images marked;
    for (int symmetry = 0; symmetry < symmetryCount; ++symmetry)
        marked[symmetry] = images[symmetry] | m_cellImages[cell][symmetry];
    return marked;
}

std::size_t HiddenSolver::slotOf(Marks least) const {
    std::size_t slot = (least * 0x9E3779B1U) >> (32 - tableBits);
    while (m_table[slot] != 0 && (m_table[slot] & marksMask) != least)
        slot = (slot + 1) & (m_table.size() - 1);
    return slot;
}

HiddenSolver::Finish HiddenSolver::workOut(Marks marks, const Images& images, Marks least, const Cancelled& cancelled) {
    const int calls = std::popcount(marks);
    Finish finish = Finish(calls) << unitBits;
    m_gaveUp = m_gaveUp || (calls < m_grid.side * 2 && cancelled());
    if (m_grid.fullLines(marks) < m_target && !m_gaveUp) {
        // The keys are worked out before any is looked up, so that the processor can fetch their slots together.
        std::array<int, mostCells> cells{};
        std::array<Marks, mostCells> keys{};
        int count = 0;
        for (Marks open = ~marks & m_grid.allCells(); open != 0; open &= open - 1, ++count) {
            cells[count] = std::countr_zero(open);
            keys[count] = leastOf(with(images, cells[count]));
        }
        Finish soonest = ~Finish{0};
        Finish sum = 0;
        for (int index = 0; index < count; ++index) {
            Finish next = m_table[slotOf(keys[index])] >> mostCells;
            if (next == 0)
                next = workOut(marks | Marks{1} << cells[index], with(images, cells[index]), keys[index], cancelled);
            soonest = std::min(soonest, next);
            sum += next;
        }
        finish = (calls % 2 == 0) == m_callsFirst ? soonest : sum / std::max(count, 1);
    }
    m_table[slotOf(least)] = finish << mostCells | least;
    return finish;
}

HiddenSolver::Finish HiddenSolver::finishOf(Marks marks) const {
    Images images{};
    for (Marks rest = marks; rest != 0; rest &= rest - 1)
        images = with(images, std::countr_zero(rest));
    return m_table[slotOf(leastOf(images))] >> mostCells;
}

Marks HiddenSolver::bestCells(Marks marks) const {
    const Finish soonest = finishOf(marks);
    Marks best = 0;
    for (Marks open = ~marks & m_grid.allCells(); open != 0; open &= open - 1) {
        const Marks cell = open & (0 - open);
        best |= finishOf(marks | cell) == soonest ? cell : 0;
    }
    return best;
}

double HiddenSolver::expectedFinish(Marks marks) const {
    return static_cast<double>(finishOf(marks)) / static_cast<double>(Finish{1} << unitBits);
}

} // namespace madang::bingo
