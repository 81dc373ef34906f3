#pragma once

#include <functional>
#include <optional>

#include "core/rules/plan.h"

namespace mw {

/// What could ever happen in a level, judged generously: whatever it rules out is impossible in every game
/// without boosters.
class Prospects {
public:
    /// Empty stands for no limit.
    using Supply = std::optional<std::int64_t>;

    explicit Prospects(const Level& level);

    const Plan<CellsFull>& plan() const { return plan_; }
    const Piece& painted(int cell, Layer layer) const;
    /// The painted element on a cell of one of the board's layers, or null.
    const Element* elementAt(int cell, Layer layer) const;

    /// At most how many tiles of a colour a game can see; for 0, of any colour.
    Supply tiles(int color) const;
    Supply specials(Special special) const;
    Supply specials(EnumSet<Special> kinds) const;
    Supply elements(const std::string& name) const;
    /// The cells of the painted element on a cell.
    CellsFull footprint(int cell, Layer layer) const;

    /// The cells whose painted element has hits, and yet can never lose one.
    const CellsFull& unhittable(Layer layer) const { return unhittable_[static_cast<int>(layer)]; }
    /// Nothing falls into or past these: as the board is painted, or for the whole game.
    const CellsFull& anchoredNow() const { return anchoredNow_; }
    const CellsFull& anchoredForGood() const { return anchoredForGood_; }
    /// The cells that falls and slides lead to from `start`, around `anchored`.
    CellsFull downstream(CellsFull start, const CellsFull& anchored) const;
    /// The cells that an item can get to from its own.
    CellsFull rangeOf(int cell, const Element& item) const;
    /// The cells on which a tile can ever clear.
    CellsFull clearable() const { return clearableAmong(plan_.cells - standingForGood_); }
    /// The most hits that one element can take in a game.
    Supply mostHits() const;
    /// The cells on which new pieces enter.
    const CellsFull& sources() const { return sources_; }

private:
    Supply supplyOf(const std::function<bool(const Piece&)>& wanted) const;
    Supply aimedHits(int kind) const;
    CellsFull carried(CellsFull start) const;
    bool canBeHit(int cell, Layer layer, const CellsFull& clearable) const;
    void findLastingObstacles();
    CellsFull clearableAmong(const CellsFull& mayHoldTile) const;
    bool groupsLeave(Special special) const;

    Plan<CellsFull> plan_;
    CellsFull sources_;
    CellsFull belts_;
    CellsFull room_;  ///< All but the holes, and the elements that stand for ever whatever happens.
    bool anySpecial_ = false;
    std::array<bool, limits::kLinkKinds + 1> hasColor_{};
    std::array<CellsFull, 3> unhittable_;
    CellsFull anchoredNow_;
    CellsFull anchoredForGood_;
    CellsFull standingForGood_;
};

inline Prospects::Supply sumOf(Prospects::Supply first, Prospects::Supply second) {
    return first && second ? Prospects::Supply(*first + *second) : std::nullopt;
}

}  // namespace mw
