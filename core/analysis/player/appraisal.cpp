#include "core/analysis/player/appraisal.h"

#include <algorithm>

#include "core/analysis/outlook.h"
#include "core/analysis/player/openings.h"
#include "core/modes/battle/combat.h"
#include "core/rules/goals.h"

namespace mw {
namespace {

constexpr Worth kMostCounted = Worth{1} << 32;  // Keeps every sum far below kDecisive.

/// Appraises the board of one position.
template <class S>
class BoardAppraiser {
public:
    using Cells = typename S::Cells;

    BoardAppraiser(const WorthMap& map, const Position<S>& now)
        : map_(map), weights_(map.weights), plan_(now.plan), state_(now.state) {}

    Appraisal run(bool foresight) {
        Appraisal worth{.done = (std::min(state_.score, kMostCounted) * map_.point) >> kWholeBits};
        if (!plan_.plain) {
            for (const Layer layer : kElementLayers) worth.done -= elementsCost(layer);
            if (state_.specials.any()) worth.kept = specialsWorth(foresight);
            if (state_.anchored().any()) worth.done -= weights_[Weight::Flow] * (plan_.sourced - state_.fed).count();
        }
        worth.done -= goalsCost();
        if constexpr (requires { state_.colors.planes; })
            if (foresight)
                worth.ready = steering_ + openingsWorth(tapsGroups(plan_.level.mode) ? tapOpenings(plan_, state_)
                                                                                     : swapOpenings(plan_, state_));
        return worth;
    }

private:
    Worth elementsCost(Layer layer) {
        Worth cost = 0;
        state_.elementsOn(layer).forEach([&](int cell) {
            const Slot slot = state_.slot(cell, layer);
            const WorthMap::Price& price = map_.prices[slot.type];
            const Worth hits = std::max(1, int{slot.hits}) + price.hitsAfter;
            cost += hits * price.hit * map_.terrain.remoteness[cell] +
                    (hits * price.blockHit + price.blockLast) * map_.spots[cell].blocking + price.standing * kWhole;
            if (price.isSpecialCase) cost += specialCaseCost(cell, layer, slot) * kWhole;
        });
        return cost >> kWholeBits;
    }

    MW_OUTLINE Worth specialCaseCost(int cell, Layer layer, Slot slot) {
        if (!leads(plan_, state_, cell, layer)) return 0;
        const WorthMap::Price& price = map_.prices[slot.type];
        Worth cost = 0;
        if (price.step != 0) cost += itemCost(cell, plan_.catalog.typeOf(slot).traits, price.step);
        if (price.isFatal && slot.clock != 0) cost += weights_[Weight::Danger] / slot.timeLeft();
        forEachBit(price.stock, [&](int goal) {
            ++stock_[goal];
            cost += (std::max(1, int{slot.hits}) - map_.roles.goals[goal].hits) * map_.units[goal];
        });
        return cost;
    }

    Worth itemCost(int cell, const Element& item, Worth step) {
        const Terrain::Route& route = map_.terrain.routeOf(item);
        const int next = route.next[cell];
        if (item.swappable && next != kNoCell && next != plan_.streams.nodes[cell].next()) {
            const int run = runAfterSwap(plan_, state_, next, cell);
            const Worth share = run >= 3 ? kWhole * 2 / 3 : run == 2 ? kWhole / 5 : 0;
            steering_ += times(times(step, weights_[Weight::Sidestep]), share);
        }
        return times(step, route.distance[cell]);
    }

    /// After the elements, which count the stock.
    Worth goalsCost() const {
        Worth cost = 0;
        forEachBit(map_.open, [&](int goal) {
            if (map_.counts[goal] == 0) return;
            const Worth left = std::min(remainingFor(plan_.catalog, state_, goal), Worth{limits::kCount});
            cost += left * map_.counts[goal];
            const GoalRole& role = map_.roles.goals[goal];
            const int stock = stock_[goal];
            if (!role.needsStock || stock >= left) return;
            cost += (left - stock) * times(map_.units[goal], weights_[Weight::Stock]);
            if (role.canDieOut) cost += stock == 0 ? Appraisal::kDecisive / 2 : weights_[Weight::Extinction] / stock;
        });
        return cost;
    }

    Worth baseWorth(int cell) const { return map_.specials[static_cast<int>(state_.slot(cell).special())]; }

    Worth specialsWorth(bool foresight) const {
        const bool allLoose = plan_.mechanics.hasAnyOf({Mechanic::SwapFires, Mechanic::TapFires});
        Worth worth = 0;
        int count = 0;
        state_.specials.forEach([&](int cell) {
            const Special special = state_.slot(cell).special();
            const Worth one = baseWorth(cell) + times(map_.reachOf(special, cell), weights_[Weight::Aim]);
            worth += (allLoose ? times(one, weights_[Weight::Loose]) : one) - weights_[Weight::Crowd] * count++;
        });
        return count > 1 && foresight ? worth + pairWorth() : worth;
    }

    /// Of the best two that lie together.
    MW_OUTLINE Worth pairWorth() const {
        const Cells free = state_.specials - state_.pinned;
        Worth best = 0;
        free.forEach([&](int cell) {
            const Cells self = Cells::of(cell);
            const Cells beside = plan_.beside(self);
            const auto consider = [&](const Cells& partners, Worth factor, Worth extra) {
                partners.forEach([&](int other) {
                    best = std::max(best, times(baseWorth(cell) + baseWorth(other), factor) + extra);
                });
            };
            consider(beside & free, weights_[Weight::Pair], map_.combination);
            consider((plan_.beside(beside) & free) - self, weights_[Weight::Near], map_.combination / 4);
        });
        return best;
    }

    Worth openingsWorth(const Openings<Cells>& openings) const {
        constexpr int kCellsNoticed = 8;
        Worth best = 0;
        int useful = 0;
        if (!plan_.catalog.types.empty())
            openings.cleared.forEach([&](int cell) {
                best = std::max(best, map_.spots[cell].clear);
                useful += map_.spots[cell].clear > 0 ? 1 : 0;
            });
        Worth worth = times(best, weights_[Weight::ReadyHit]) + weights_[Weight::Bond] * openings.bonds +
                      weights_[Weight::ReadyCells] * std::min(useful, kCellsNoticed);
        if (plan_.plain) return worth;
        if ((openings.cleared & state_.specials).any()) worth += weights_[Weight::ReadyShot];
        return worth + std::max({openings.line ? weights_[Weight::ReadyLine] : 0,
                                 openings.bomb ? weights_[Weight::ReadyBomb] : 0,
                                 openings.rainbow ? weights_[Weight::ReadyRainbow] : 0});
    }

    const WorthMap& map_;
    const Weights& weights_;
    const Plan<Cells>& plan_;
    const S& state_;
    std::array<int, limits::kGoals> stock_{};
    Worth steering_ = 0;  ///< For the swaps that items need, and that the next moves may offer.
};

}  // namespace

Appraiser::Appraiser(const Engine& game, const Weights& weights) : map_(game, weights) {
    const Level& level = game.level();
    if (linksPairs(level.mode) || (tapsGroups(level.mode) && !level.rules.refill))
        endgame_.emplace(game.tables(), Objective::Win);
    Worth lost = kWhole;
    for (int moves = 1; moves <= Appraisal::kHorizon; ++moves) {
        lost = times(lost, std::min(kWhole, weights[Weight::Patience])) * (Appraisal::kHorizon - moves) /
               (Appraisal::kHorizon + 1 - moves);
        patience_[moves] = kWhole - lost;
    }
}

Worth Appraiser::battleWorth(const Engine& game) const {
    const Weights& weights = map_.weights;
    const Outlook outlook = modeOutlookOf(game);
    return weights[Weight::EffectTurn] * outlook.effects +
           (weights[Weight::HeroHealth] * outlook.heroHealth + weights[Weight::LivingHero] * outlook.heroes +
            weights[Weight::Mana] * outlook.heroMana - weights[Weight::EnemyHealth] * outlook.enemyHealth -
            weights[Weight::LivingEnemy] * outlook.enemies - weights[Weight::Threat] * outlook.threat) /
               Outlook::kFullBar;
}

Appraisal Appraiser::operator()(const Engine& game, bool foresight) const {
    const Tally& tally = game.tally();
    if (tally.status == Status::Won) return {.done = Appraisal::kDecisive + std::min(tally.score, kMostCounted)};
    Appraisal worth =
        std::visit([&](const auto& now) { return BoardAppraiser(map_, now).run(foresight); }, game.position());
    if (hasCombat(map_.tables.level.mode)) worth.done += battleWorth(game);
    if (endgame_) worth.done += endgame_->modeValue(modeOutlookOf(game)) * kWhole / Evaluator::kMove;
    // A board without a move matters only while there are moves left to make.
    if (tally.loss == Loss::NoMove) worth.ready -= Appraisal::kDecisive;
    if (tally.loss == Loss::Timer || tally.loss == Loss::HeroesDead) worth.done -= Appraisal::kDecisive;
    return worth;
}

Worth Appraiser::luckOf(const Engine& game) const {
    Worth luck = 0;
    const auto add = [&](const auto& now) {
        (now.state.clearedThisTurn & now.plan.sourced).forEach([&](int cell) { luck += map_.spots[cell].stir; });
    };
    std::visit(add, game.position());
    return luck;
}

Worth Appraiser::total(const Appraisal& appraisal, int movesLeft) const {
    if (movesLeft <= 0) return appraisal.done;
    return appraisal.done + appraisal.ready +
           times(appraisal.kept, patience_[std::min(movesLeft, Appraisal::kHorizon)]);
}

}  // namespace mw
