#pragma once

#include <array>
#include <vector>

#include "core/analysis/player/roles.h"
#include "core/analysis/player/terrain.h"

namespace mw {

/// What each goal, element and cell is worth to a player, as the board stands before a move. All the moves of that turn
/// are weighed on the same map.
class WorthMap {
public:
    /// What an element of one type costs the player while it is on the board.
    struct Price {
        Worth hit = 0;        ///< For each hit that it has left, on a cell that is not remote.
        Worth standing = 0;   ///< Whatever its hits. Negative for what is to be collected, which is stock.
        Worth blockHit = 0;   ///< Factors of its cell's `blocking`, for each hit
        Worth blockLast = 0;  ///< and whatever its hits.
        Worth step = 0;       ///< For each step from an exit.
        int hitsAfter = 0;
        unsigned stock = 0;  ///< The open goals that collect it.
        bool isFatal = false;
        bool isSpecialCase = false;  ///< Any of the last three, or an item.
    };
    struct Spot {
        Worth blocking = 0;  ///< What an obstacle here keeps the player from.
        Worth clear = 0;     ///< What a clear here hits, on the cell and beside it.
        Worth blast = 0;     ///< What a special hits here.
        Worth stir = 0;      ///< What the tiles that fall after a clear here may bring about.
    };

    /// `game` is any game of the level. Its compiled level and the weights outlive the map.
    WorthMap(const Engine& game, const Weights& ofMode);

    void survey(const Engine& game);

    /// What a special would hit from a cell.
    Worth reachOf(Special special, int cell) const;

    const Tables& tables;
    const Weights& weights;
    const Roles roles;
    const Terrain terrain;

    unsigned open = 0;                           ///< The goals that are not met.
    std::array<Worth, limits::kGoals> units{};   ///< Of a hit, tile or step toward each.
    std::array<Worth, limits::kGoals> counts{};  ///< Of each thing that it still counts.
    Worth point = 0;                             ///< In kWhole-ths, since points are many.
    std::array<Worth, 6> specials{};             ///< By Special.
    Worth combination = 0;                       ///< For two side by side, if a goal wants that.
    std::vector<Price> prices;                   ///< By type.
    std::vector<Spot> spots;

private:
    using Work = std::array<Worth, limits::kGoals>;

    template <class S>
    Work workLeft(const Position<S>& now);
    template <class S>
    Work rarityOf(const Position<S>& now) const;
    template <class S>
    void markTargets(const Position<S>& now);
    void markElement(int cell, Layer layer, Slot slot);
    void markRoute(int cell, const Element& item, Worth step);
    void weighGoals(const Work& work, const Work& rarity);
    void weighSpecials();
    Price priceOf(std::size_t type) const;
    void spreadOut();

    Worth unitOf(const GoalRule& goal) const;
    /// Of the goals among these that are open.
    Worth sumOfUnits(unsigned goals) const;
    /// The sum over the four neighbours. The lists have a margin of a lane at each end.
    Worth around(const std::vector<Worth>& list, int cell) const;

    int margin_;
    std::vector<Worth> need_;     ///< What the targets on a cell are worth,
    std::vector<Worth> adjoins_;  ///< and a hit on those that a clear beside them hits.
    std::vector<Worth> behind_;
    std::array<Worth, limits::kSide> rows_{};
    std::array<Worth, limits::kSide> columns_{};
    Worth anyTile_ = 0;  ///< What clearing a tile is worth, wherever it lies.
};

}  // namespace mw
