#pragma once

#include <bitset>

#include "core/modes/link/link_rules.h"

namespace mw {

using KindSet = std::bitset<kFirstBlank>;

/// How many of the blanks on a board are still to become each kind.
class KindSupply {
public:
    /// Gives each unpaired kind its partner, and then each pair of blanks to the rarest of the first `kinds` kinds.
    static KindSupply even(const LinkState& state, int kinds, Random& random);
    /// The kinds that lie on `cells` now.
    static KindSupply of(const LinkState& state, const LinkCells& cells);

    /// From now on a kind may have more than its share, as long as another can spare a pair.
    void loosen(int kinds) { looseKinds_ = kinds; }

    bool has(int kind, int count) const;
    bool hasPair() const;
    /// Those of which it has one.
    KindSet kindsToSpare() const;
    void take(int kind, int count);

    /// A kind for two blanks, which is not one of `unwanted` if that can be helped. `reuse` is the chance in percent
    /// of the kind that was taken last; otherwise it is among those that have waited longest.
    int choosePair(const KindSet& unwanted, int reuse, Random& random) const;
    /// For blanks that no solution reached.
    int takeAny(int kinds, Random& random);

private:
    int richest() const;

    std::array<int, kFirstBlank> left_{};
    std::array<int, kFirstBlank> takenAt_{};
    int clock_ = 0;
    int looseKinds_ = 0;
};

}  // namespace mw
