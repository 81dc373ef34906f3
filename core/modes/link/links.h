#pragma once

#include <span>

#include "core/base/fixed_vector.h"
#include "core/modes/link/link_rules.h"

namespace mw {

/// The pairs that link on one board. A blank pairs with any kind that it could be dealt as.
class Links {
public:
    struct Tile {
        PathMap::End end;
        int cell;
    };

    Links(const LinkPlan& plan, const LinkState& state) : Links(plan, state, pathMapOf(plan, state)) {}
    /// For a caller that keeps the board's map up to date.
    Links(const LinkPlan& plan, const LinkState& state, const PathMap& map);

    const PathMap& map() const { return map_; }
    /// The tiles that a link may use.
    const LinkCells& tiles() const { return tiles_; }
    /// Those with open space beside them: blanks first, and then kind by kind.
    std::span<const Tile> exposed() const { return {exposed_.data(), static_cast<std::size_t>(starts_.back())}; }
    /// Those of one kind, or the blanks for 0.
    std::span<const Tile> exposed(int kind) const {
        return exposed().subspan(starts_[kind], starts_[kind + 1] - starts_[kind]);
    }
    Tile tileAt(int cell) const { return {map_.endAt(plan_.geometry.cellAt(cell)), cell}; }
    /// The tiles beside a cell, with no wall between.
    FixedVector<int, 4> neighborsOf(int cell) const;

    /// Calls `wanted(action)` for each link until it returns true, and says whether it did.
    template <class Wanted>
    bool find(Wanted wanted) const {
        for (int bucket = 0; bucket < kFirstBlank; ++bucket) {
            const int last = starts_[bucket == 0 ? lastDealtKind_ + 1 : bucket + 1];
            for (int first = starts_[bucket]; first < starts_[bucket + 1]; ++first)
                for (int second = first + 1; second < last; ++second)
                    if (map_.links(exposed_[first].end, exposed_[second].end) &&
                        wanted(Action::pair(exposed_[first].cell, exposed_[second].cell)))
                        return true;
        }
        for (const Action pair : buriedPairs())
            if (wanted(pair)) return true;
        return false;
    }

    template <class Visit>
    void forEach(Visit visit) const {
        find([&](Action link) {
            visit(link);
            return false;
        });
    }

    bool any() const;
    int count() const;
    /// Uniform among the links of a board that has some, and no blanks.
    Action draw(Random& random) const;

private:
    using Pairs = FixedVector<Action, 2 * limits::kSide * limits::kSide>;

    /// Neighbours that pair, of which at least one is not exposed.
    Pairs buriedPairs() const;

    const LinkPlan& plan_;
    const KindTable<LinkCells>& kinds_;
    int lastDealtKind_;
    PathMap map_;
    LinkCells tiles_;
    LinkCells buried_;
    std::array<int, kFirstBlank + 1> starts_{};  ///< Where each kind begins in `exposed_`. Blanks count as kind 0.
    std::array<Tile, std::size_t{limits::kSide} * limits::kSide> exposed_;
};

}  // namespace mw
