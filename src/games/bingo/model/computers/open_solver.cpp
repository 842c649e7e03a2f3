#include "games/bingo/model/computers/open_solver.h"

#include "games/bingo/model/computers/simple_callers.h"

namespace madang::bingo {
namespace {

/// A word holds the 64 positions that differ only in the numbers 1 to 6. The other numbers say which word it is.
using Word = std::uint64_t;

constexpr int numbersInWord = 6;

constexpr Word everyPosition = ~Word{0};
constexpr Word evenPositions = 0x9669699669969669;

/// The positions of a word in which each of those six numbers has been called.
constexpr std::array<Word, numbersInWord> withNumber{0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC, 0xF0F0F0F0F0F0F0F0,
                                                     0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000};

/// What a draw is worth when promise is averaged in whole numbers.
constexpr int promiseUnit = 1 << 20;

/// A smaller card has fewer, and the rest are never full.
constexpr std::size_t mostLines = 2 * widestSide + 2;

/// Says in which positions of a word a card has its lines.
class Finishes {
public:
    Finishes(const Card& card, int target) : m_target(target) {
        const std::span<const Marks> lines = card.grid().lines();
        for (std::size_t line = 0; line < lines.size(); ++line) {
            m_inWord[line] = everyPosition;
            for (Marks cells = lines[line]; cells != 0; cells &= cells - 1) {
                if (const int bit = card.numberAt(std::countr_zero(cells)) - 1; bit < numbersInWord)
                    m_inWord[line] &= withNumber[bit];
                else
                    m_ofWord[line] |= 1U << (bit - numbersInWord);
            }
        }
    }

    Word in(std::uint32_t word) const {
        std::array<Word, widestSide + 1> atLeast{everyPosition};
        for (std::size_t line = 0; line < mostLines; ++line) {
            if ((word & m_ofWord[line]) != m_ofWord[line])
                continue;
            for (int lines = widestSide; lines > 0; --lines)
                atLeast[lines] |= atLeast[lines - 1] & m_inWord[line];
        }
        return atLeast[m_target];
    }

private:
    int m_target;
    std::array<Word, mostLines> m_inWord{};
    std::array<std::uint32_t, mostLines> m_ofWord{};
};

/// A side can force a win on its own turn if any call leads to such a position, and on the other's if all do.
/// The words with more numbers called must be in the table already.
Word forcedWins(const std::vector<Word>& table, std::uint32_t word, Word over, Word won, Word ownTurn) {
    if (over == everyPosition)
        return won;
    Word anyBeyond = 0;
    Word allBeyond = everyPosition;
    for (std::uint32_t uncalled = ~word & static_cast<std::uint32_t>(table.size() - 1); uncalled != 0;
         uncalled &= uncalled - 1) {
        const Word next = table[word | (uncalled & (0 - uncalled))];
        anyBeyond |= next;
        allBeyond &= next;
    }
    // Calls of 1 to 6 stay in the word, so it is gone over until nothing changes: seven times at most.
    for (Word wins = won;;) {
        Word any = anyBeyond;
        Word all = allBeyond;
        for (int bit = 0; bit < numbersInWord; ++bit) {
            const Word next = wins >> (1 << bit);
            any |= next & ~withNumber[bit];
            all &= next | withNumber[bit];
        }
        const Word improved = won | (~over & ((ownTurn & any) | (~ownTurn & all)));
        if (improved == wins)
            return wins;
        wins = improved;
    }
}

} // namespace

Duel Duel::in(const View& view) {
    Duel duel{{*view.cards[0], *view.cards[1]}, view.terms.target, view.terms.first};
    if (view.terms.tieGoesToPeople && peopleAmong(view.players) == 1)
        duel.tieWinner = view.players[0].isPerson() ? 0 : 1;
    return duel;
}

bool Duel::isOver(Numbers called) const {
    return cards[0].linesAfter(called) >= target || cards[1].linesAfter(called) >= target;
}

std::shared_ptr<const OpenSolver> OpenSolver::solve(const Duel& duel, const Cancelled& cancelled) {
    OpenSolver solver(duel);
    const std::uint32_t wordCount = 1U << (duel.grid().cellCount() - numbersInWord);
    for (std::vector<Word>& table : solver.m_canForceWin)
        table.resize(wordCount);
    const std::array finishes{Finishes(duel.cards[0], duel.target), Finishes(duel.cards[1], duel.target)};
    for (std::uint32_t word = wordCount; word-- > 0;) {
        if (word % 4096 == 0 && cancelled())
            return nullptr;
        const std::array done{finishes[0].in(word), finishes[1].in(word)};
        for (const int seat : {0, 1}) {
            const Word won = duel.tieWinner == seat ? done[seat] : done[seat] & ~done[1 - seat];
            const Word ownTurn = (std::popcount(word) + duel.first) % 2 == seat ? evenPositions : ~evenPositions;
            std::vector<Word>& table = solver.m_canForceWin[seat];
            table[word] = forcedWins(table, word, done[0] | done[1], won, ownTurn);
        }
    }
    return std::make_shared<const OpenSolver>(std::move(solver));
}

Prospect OpenSolver::prospectOf(int seat, Numbers called) const {
    const auto forcesWin = [&](int one) {
        return (m_canForceWin[one][called.bits / 64] >> (called.bits % 64) & 1) != 0;
    };
    return forcesWin(seat) ? Prospect::Win : forcesWin(1 - seat) ? Prospect::Loss : Prospect::Draw;
}

Numbers OpenSolver::bestCalls(Numbers called) const {
    return bestWithin(2, called).first;
}

std::pair<Numbers, int> OpenSolver::bestWithin(int replies, Numbers called) const {
    const int seat = callerAt(called);
    const Prospect prospect = prospectOf(seat, called);
    std::pair<Numbers, int> best{{}, -1};
    for (int number = 1; number <= m_duel.grid().cellCount(); ++number) {
        if (called.contains(number) || prospectOf(seat, called.with(number)) != prospect)
            continue;
        if (const int promise = promiseOf(seat, replies, called.with(number)); promise >= best.second)
            best = {(promise > best.second ? Numbers() : best.first).with(number), promise};
    }
    return best;
}

/// What `seat` can expect of a position in which the other side calls by Hard's method. A sooner win is worth a little
/// more.
int OpenSolver::promiseOf(int seat, int replies, Numbers called) const {
    const auto worthOf = [&](Numbers reached) { return static_cast<int>(prospectOf(seat, reached)) * promiseUnit; };

    if (m_duel.isOver(called))
        return worthOf(called) + (prospectOf(seat, called) == Prospect::Win ? replies : 0);
    const Card& card = m_duel.cards[1 - seat];
    const Marks choices = hardChoices(card.marks(called), card.grid());
    int sum = 0;
    for (Marks rest = choices; rest != 0; rest &= rest - 1) {
        const Numbers answered = called.with(card.numberAt(std::countr_zero(rest)));
        sum += replies == 1 || m_duel.isOver(answered) ? worthOf(answered) : bestWithin(replies - 1, answered).second;
    }
    return sum / std::popcount(choices);
}

} // namespace madang::bingo
