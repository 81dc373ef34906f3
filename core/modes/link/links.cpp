#include "core/modes/link/links.h"

namespace mw {
namespace {

constexpr int bucketOf(int kind) {
    return isBlank(kind) ? 0 : kind;
}

constexpr int pairsAmong(int tiles) {
    return tiles * (tiles - 1) / 2;
}

/// The cells for which PathMap::isExposed is false, all at once.
LinkCells enclosedCells(const LinkPlan& plan, const LinkCells& taken) {
    if (plan.level.rules.outsidePaths) return taken.up() & taken.down() & plan.left(taken) & plan.right(taken);
    return taken - plan.around(plan.laneBodies - taken);
}

}  // namespace

Links::Links(const LinkPlan& plan, const LinkState& state, const PathMap& map)
    : plan_(plan),
      kinds_(state.colors),
      lastDealtKind_(plan.level.colors),
      map_(map),
      tiles_(state.colors.tiles - state.sealed),
      buried_(tiles_ & enclosedCells(plan, state.occupied())) {
    FixedVector<std::uint16_t, LinkCells::kBits> cells;
    (tiles_ - buried_).forEach([&](int cell) {
        cells.push(static_cast<std::uint16_t>(cell));
        ++starts_[bucketOf(kinds_.at(cell)) + 1];
    });
    for (int bucket = 0; bucket < kFirstBlank; ++bucket) starts_[bucket + 1] += starts_[bucket];
    auto next = starts_;
    for (const int cell : cells) exposed_[next[bucketOf(kinds_.at(cell))]++] = tileAt(cell);
}

FixedVector<int, 4> Links::neighborsOf(int cell) const {
    FixedVector<int, 4> found;
    for (const int step : {1, plan_.stride}) {
        const LinkCells& open = step == 1 ? plan_.openUp : plan_.openRight;
        if (open.has(cell) && tiles_.has(cell + step)) found.push(cell + step);
        if (cell >= step && open.has(cell - step) && tiles_.has(cell - step)) found.push(cell - step);
    }
    return found;
}

Links::Pairs Links::buriedPairs() const {
    Pairs pairs;
    const auto addFrom = [&](const LinkCells& firsts, int step) {
        firsts.forEach([&](int cell) {
            const int low = std::min(bucketOf(kinds_.at(cell)), bucketOf(kinds_.at(cell + step)));
            const int high = std::max(bucketOf(kinds_.at(cell)), bucketOf(kinds_.at(cell + step)));
            if (low == high || (low == 0 && high <= lastDealtKind_)) pairs.push(Action::pair(cell, cell + step));
        });
    };
    addFrom(plan_.openUp & tiles_ & tiles_.down() & (buried_ | buried_.down()), 1);
    addFrom(plan_.openRight & tiles_ & plan_.left(tiles_) & (buried_ | plan_.left(buried_)), plan_.stride);
    return pairs;
}

bool Links::any() const {
    return find([](Action) { return true; });
}

int Links::count() const {
    int total = 0;
    forEach([&](Action) { ++total; });
    return total;
}

// Drawing any pair of one kind until one links is uniform too, and far cheaper than listing the links.
Action Links::draw(Random& random) const {
    const Pairs buried = buriedPairs();
    std::array<int, kFirstBlank> before{};
    int candidates = buried.size();
    for (int kind = 1; kind < kFirstBlank; ++kind) {
        before[kind] = candidates;
        candidates += pairsAmong(starts_[kind + 1] - starts_[kind]);
    }
    for (;;) {
        const int rank = random.below(candidates);
        if (rank < buried.size()) return buried[rank];
        const auto kind = std::upper_bound(before.begin() + 1, before.end(), rank) - before.begin() - 1;
        const int size = starts_[kind + 1] - starts_[kind];
        const int first = random.below(size);
        const int second = (first + 1 + random.below(size - 1)) % size;
        const Tile& a = exposed_[starts_[kind] + first];
        const Tile& b = exposed_[starts_[kind] + second];
        if (map_.links(a.end, b.end)) return Action::pair(std::min(a.cell, b.cell), std::max(a.cell, b.cell));
    }
}

}  // namespace mw
