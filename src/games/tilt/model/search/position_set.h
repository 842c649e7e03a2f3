#pragma once

#include "core/job.h"
#include "games/tilt/model/search/tray.h"

#include <memory>
#include <vector>

namespace madang::tilt {

/// The positions that a search has seen, numbered in the order in which they came, each with a note of the search's.
/// They lie in blocks that never move, and a flat table of four-byte slots points to them. The slots are small because
/// a search spends as long waiting for fresh memory as it does computing.
template <class Bits>
class PositionSet {
public:
    struct Entry {
        Pieces<Bits> pieces;
        std::uint32_t note;
    };

    static std::uint32_t hashOf(const Pieces<Bits>& pieces) {
        return static_cast<std::uint32_t>(tilt::hashOf(pieces.red, pieces.green) >> 32);
    }

    std::uint32_t size() const { return m_size; }
    const Entry& operator[](std::uint32_t number) const { return m_blocks[number / blockSize][number % blockSize]; }

    /// Makes room for so many more. False if that would pass the budget, or it was cancelled: the set is then of no
    /// use.
    bool reserve(std::uint32_t more, std::size_t budgetBytes, const Cancelled& cancelled) {
        const std::size_t wanted = std::size_t{m_size} + more;
        const std::size_t slotCount = m_slots.size() * (wanted * 8 > m_slots.size() * 5 ? 2 : 1);
        if (wanted >= numberMask || (wanted + blockSize) * sizeof(Entry) + slotCount * sizeof(Slot) > budgetBytes)
            return false;
        if (slotCount == m_slots.size())
            return true;
        return grow(cancelled);
    }

    /// Starts fetching the slot that insert() will want.
    void prefetch([[maybe_unused]] std::uint32_t hash) const {
#ifdef __GNUC__
        __builtin_prefetch(&m_slots[hash >> m_shift]);
#endif
    }

    /// The position's number. It is new if that is the old size. Room must have been reserved.
    std::uint32_t insert(const Entry& entry, std::uint32_t hash) {
        std::size_t at = hash >> m_shift;
        for (; m_slots[at] != 0; at = (at + 1) & (m_slots.size() - 1)) {
            const std::uint32_t number = (m_slots[at] & numberMask) - 1;
            if (m_slots[at] == slotFor(number, hash) && (*this)[number].pieces == entry.pieces)
                return number;
        }
        if (m_size % blockSize == 0)
            m_blocks.emplace_back().reserve(blockSize);
        m_blocks.back().push_back(entry);
        m_slots[at] = slotFor(m_size, hash);
        return m_size++;
    }

private:
    /// 0 if empty. Otherwise the low 26 bits hold the position's number plus one, and the rest hold part of its hash,
    /// so that most other positions can be ruled out without looking at them.
    using Slot = std::uint32_t;

    static constexpr int numberBits = 26;
    static constexpr std::uint32_t numberMask = (1U << numberBits) - 1;
    static constexpr std::uint32_t blockSize = 2048;
    static constexpr std::size_t slotsBetweenChecks = 1 << 18;

    static Slot slotFor(std::uint32_t number, std::uint32_t hash) { return hash << numberBits | (number + 1); }

    /// Builds the table anew from the blocks, so the old one can go first.
    bool grow(const Cancelled& cancelled) {
        const std::size_t slotCount = m_slots.size() * 2;
        --m_shift;
        m_slots = std::vector<Slot>();
        m_slots.reserve(slotCount);
        while (m_slots.size() < slotCount && !cancelled()) // a piece at a time, since even clearing it can take long
            m_slots.resize(std::min(slotCount, m_slots.size() + slotsBetweenChecks));

        std::uint32_t number = 0;
        std::vector<std::uint32_t> hashes;
        for (const std::vector<Entry>& block : m_blocks) {
            if (m_slots.size() < slotCount || cancelled())
                return false;
            hashes.clear();
            for (const Entry& entry : block)
                prefetch(hashes.emplace_back(hashOf(entry.pieces)));
            for (const std::uint32_t hash : hashes) {
                std::size_t at = hash >> m_shift;
                while (m_slots[at] != 0)
                    at = (at + 1) & (slotCount - 1);
                m_slots[at] = slotFor(number++, hash);
            }
        }
        return true;
    }

    std::vector<std::vector<Entry>> m_blocks;
    std::vector<Slot> m_slots = std::vector<Slot>(1024);
    int m_shift = 32 - 10; ///< leaves the hash's top bits, as many as number the slots
    std::uint32_t m_size = 0;
};

} // namespace madang::tilt
