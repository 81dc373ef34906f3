#include "core/modes/link/kind_supply.h"

#include <algorithm>

#include "core/base/fixed_vector.h"

namespace mw {

KindSupply KindSupply::even(const LinkState& state, int kinds, Random& random) {
    KindSupply supply;
    std::array<int, kFirstBlank> counts{};
    int blanks = 0;
    state.colors.tiles.forEach(
        [&](int cell) { ++(isBlank(state.colors.at(cell)) ? blanks : counts[state.colors.at(cell)]); });
    const auto give = [&](int kind, int count) {
        supply.left_[kind] += count;
        counts[kind] += count;
        blanks -= count;
    };
    FixedVector<int, limits::kLinkKinds> order;
    for (int kind = 1; kind <= kinds; ++kind) order.push(kind);
    random.shuffle(order);
    for (const int kind : order)
        if (counts[kind] % 2 != 0 && blanks > 0) give(kind, 1);
    for (int depth = 2; blanks > 0; depth += 2)
        for (const int kind : order)
            if (counts[kind] < depth && blanks > 0) give(kind, std::min(2, blanks));
    return supply;
}

KindSupply KindSupply::of(const LinkState& state, const LinkCells& cells) {
    KindSupply supply;
    cells.forEach([&](int cell) { ++supply.left_[state.colors.at(cell)]; });
    return supply;
}

int KindSupply::richest() const {
    return static_cast<int>(std::max_element(left_.begin(), left_.end()) - left_.begin());
}

bool KindSupply::hasPair() const {
    return left_[richest()] >= 2;
}

bool KindSupply::has(int kind, int count) const {
    return left_[kind] >= count || (kind <= looseKinds_ && hasPair());
}

KindSet KindSupply::kindsToSpare() const {
    const int loose = looseKinds_ > 0 && hasPair() ? looseKinds_ : 0;
    KindSet kinds;
    for (int kind = 1; kind < kFirstBlank; ++kind) kinds[kind] = left_[kind] >= 1 || kind <= loose;
    return kinds;
}

void KindSupply::take(int kind, int count) {
    if (left_[kind] < count) {
        left_[richest()] -= 2;
        left_[kind] += 2;
    }
    left_[kind] -= count;
    takenAt_[kind] = ++clock_;
}

int KindSupply::choosePair(const KindSet& unwanted, int reuse, Random& random) const {
    FixedVector<int, limits::kLinkKinds> choices;
    for (const bool picky : {true, false})
        for (int kind = 1, known = choices.size(); kind < kFirstBlank && known == 0; ++kind)
            if (left_[kind] >= 2 && !(picky && unwanted[kind])) choices.push(kind);
    if (choices.empty()) return 0;
    const auto earlier = [&](int a, int b) { return takenAt_[a] < takenAt_[b]; };
    if (const int latest = *std::max_element(choices.begin(), choices.end(), earlier);
        random.below(100) < reuse && takenAt_[latest] > 0)
        return latest;
    constexpr int kDraws = 6;
    int chosen = choices[random.below(choices.size())];
    for (int draw = 1; draw < kDraws; ++draw) chosen = std::min(chosen, choices[random.below(choices.size())], earlier);
    return chosen;
}

int KindSupply::takeAny(int kinds, Random& random) {
    int total = 0;
    for (const int left : left_) total += std::max(0, left);
    if (total == 0) return 1 + random.below(kinds);
    int kind = 0;
    for (int rank = random.below(total); rank >= std::max(0, left_[kind]); ++kind) rank -= std::max(0, left_[kind]);
    --left_[kind];
    return kind;
}

}  // namespace mw
