#pragma once

#include <algorithm>
#include <bit>

#include "core/base/fixed_vector.h"
#include "core/base/random.h"
#include "core/modes/link/link_rules.h"

namespace mw {

/// Cells to be taken out best first. A deal that resists goes through hundreds for each pair, so they stand in a
/// knockout tournament. Which of equals comes first is part of what a seed deals.
class MeritList {
public:
    bool empty() const { return cells_.empty(); }

    /// Only before the first is taken, or once it is empty. A merit is above 0.
    void add(int cell, int merit) {
        entries_[kLeaves + cells_.size()] = entryOf(merit, cells_.size());
        cells_.push(cell);
        width_ = 0;
    }

    /// A drawn one if none is better, and else the first of the best.
    int takeBest(Random& random) {
        if (width_ == 0) holdTournament();
        const int drawn = random.below(cells_.size());
        const Entry winner = entries_[kLeaves / width_];
        const int index = meritOf(entries_[kLeaves + drawn]) == meritOf(winner) ? drawn : indexOf(winner);
        const int last = cells_.size() - 1;
        replace(index, entryOf(meritOf(entries_[kLeaves + last]), index));
        replace(last, 0);
        return cells_.take(index);
    }

private:
    /// A merit, and then an index counted backward, so that the greatest is the first of the best.
    using Entry = std::int64_t;
    static constexpr int kLeaves = limits::kCells;
    static_assert(std::has_single_bit(unsigned{kLeaves}));

    static Entry entryOf(Entry merit, int index) { return merit * kLeaves + kLeaves - 1 - index; }
    static Entry meritOf(Entry entry) { return entry / kLeaves; }
    static int indexOf(Entry entry) { return kLeaves - 1 - static_cast<int>(entry % kLeaves); }

    void holdTournament() {
        width_ = static_cast<int>(std::bit_ceil(static_cast<unsigned>(cells_.size())));
        std::fill_n(entries_.begin() + kLeaves + cells_.size(), width_ - cells_.size(), 0);
        for (int first = kLeaves / 2, count = width_ / 2; count > 0; first /= 2, count /= 2)
            for (int node = first; node < first + count; ++node) {
                const auto left = 2 * static_cast<std::size_t>(node);
                entries_[node] = std::max(entries_[left], entries_[left + 1]);
            }
    }

    void replace(int index, Entry entry) {
        unsigned node = kLeaves + index;
        for (entries_[node] = entry; node >= 2U * kLeaves / width_; entries_[node /= 2] = entry)
            entry = std::max(entry, entries_[node ^ 1]);
    }

    FixedVector<int, kLeaves> cells_;
    std::array<Entry, std::size_t{2} * kLeaves>
        entries_;  ///< A binary tree, of which the leftmost `width_` leaves play.
    int width_ = 0;
};

}  // namespace mw
