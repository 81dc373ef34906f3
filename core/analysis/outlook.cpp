#include "core/analysis/outlook.h"

#include <tuple>

#include "core/modes/battle/combat.h"
#include "core/modes/link/kind_supply.h"
#include "core/modes/link/links.h"
#include "core/rules/goals.h"

namespace mw {
namespace {

constexpr int kFull = Outlook::kFullBar;

int shareOf(int part, int whole) {
    return static_cast<int>((std::int64_t{part} * kFull + whole - 1) / whole);
}

template <class S>
void surveyElements(const Plan<typename S::Cells>& plan, const S& state, unsigned open, Outlook& outlook) {
    for (const Layer layer : kElementLayers)
        state.elementsOn(layer).forEach([&](int cell) {
            if (!leads(plan, state, cell, layer)) return;
            const Slot slot = state.slot(cell, layer);
            const ElementType& type = plan.catalog.typeOf(slot);
            unsigned goals = (type.clearGoals | type.collectGoals | type.dropGoals) & open;
            if (slot.clock != 0 && type.deeds.has(Deed::Lose)) outlook.danger += kFull / slot.timeLeft();
            if (goals == 0) outlook.otherHits += slot.hits;
            int work = type.traits.exits ? -plan.streams.nodes[cell].depth : slot.hits;
            // What is to be collected may have to be made first, and making it must count as progress.
            if (plan.uses(Mechanic::Behaviors) && goals != 0 && (goals & ~type.collectGoals) == 0 &&
                !type.traits.exits) {
                work = std::max(0, work - 1);
                outlook.otherHits -= type.traits.spreads ? 0 : 2;
            }
            for (; goals != 0; goals &= goals - 1) outlook.work[std::countr_zero(goals)] += work;
        });
}

/// The part of an outlook that all modes share.
template <class S>
MW_INLINE void surveyBoard(const Plan<typename S::Cells>& plan, const S& state, Outlook& outlook) {
    constexpr std::int64_t kFarOff = 1'000'000;  // Keeps the product below within an int.
    unsigned open = 0;
    for (std::size_t goal = 0; goal < plan.catalog.goals.size(); ++goal) {
        std::int64_t left = remainingFor(plan.catalog, state, goal);
        if (left > 0) open |= 1U << goal;
        if (plan.catalog.goals[goal].countsItems) left = std::min(left, kFarOff) * (plan.streams.deepest + 2);
        outlook.work[goal] = static_cast<int>(std::min<std::int64_t>(left, limits::kCount));
    }
    if (plan.plain) return;
    surveyElements(plan, state, open, outlook);
    if (state.specials.none()) return;
    state.specials.forEach([&](int cell) { ++outlook.specials[static_cast<int>(state.slot(cell).special())]; });
    outlook.specialsSideBySide = (state.specials & (state.specials.down() | plan.left(state.specials))).count();
}

/// Blast without refills.
template <class Cells>
void surveyEndgame(const Plan<Cells>& plan, const State<Cells>& state, Outlook& outlook) {
    constexpr int kHeadStart = 12;
    const int favorite = outlook.hoardColor;
    Cells hoard;
    int most = 0;
    for (Cells left = state.colors.tiles; left.any();) {
        const int color = state.colors.at(left.first());
        const Cells same = state.colors.of(color);
        outlook.colorCounts[color - 1] = same.count();
        const int claim = outlook.colorCounts[color - 1] + (color == favorite ? kHeadStart : 0);
        if (claim > most) std::tie(hoard, most, outlook.hoardColor) = std::tie(same, claim, color);
        left -= same;
    }
    // Each upright run is a group, less one for each bond that joins two runs for the first time.
    const Bonds<Cells> bonds(state.colors, plan.stride);
    outlook.groups = (state.colors.tiles - bonds.up).count() - (bonds.right - (bonds.up & plan.left(bonds.up))).count();
    const Cells lone = state.colors.tiles - bonds.tiles(plan.stride);
    const Cells strays = lone - hoard;
    outlook.loneTiles = lone.count();
    outlook.strays = strays.count();
    const Cells floor = plan.cells - plan.cells.up();
    outlook.lowStrays = (strays & (floor | floor.up() | floor.up().up())).count();
    outlook.trappedStrays = (strays & hoard.up() & hoard.down()).count();
}

/// In turns of an effect, for its holder. One that only switches something on or off has no power to show for the mana
/// that it cost, so it counts for some more.
int turnsWorth(const Combat& combat, Combat::Who holder, EffectType type) {
    constexpr int kForBeingOn = 2;
    const Combat::Unit& one = combat.side(holder.isHero).units[holder.index];
    const int turns = one.effect(type).turns;
    if (turns == 0 || type < EffectType::Shield) return turns;
    if (type == EffectType::Silence && combat.stats(holder).skill == nullptr) return 0;
    // Drawing the blows helps only one that can take them.
    if (type == EffectType::Taunt && shareOf(one.health, combat.fighter(holder).health) < kFull / 3) return -turns;
    return turns + kForBeingOn;
}

void surveyEffects(const Combat& combat, Combat::Who holder, Outlook& outlook) {
    for (int index = 0; index < Combat::kLastingTypes; ++index) {
        const auto type = static_cast<EffectType>(Combat::kFirstLasting + index);
        outlook.effects += turnsWorth(combat, holder, type) * (helps(type) == holder.isHero ? 1 : -1);
    }
    // A shield may run out unused, so it counts as half its health.
    const int full = combat.fighter(holder).health;
    const int shield = combat.side(holder.isHero).units[holder.index].effect(EffectType::Shield).amount;
    (holder.isHero ? outlook.heroHealth : outlook.enemyHealth) += shareOf(std::min(shield, full), full) / 2;
}

void surveyCombat(const Combat& combat, const Battle& battle, Outlook& outlook) {
    constexpr int kManaPercentATurn = 10;
    constexpr int kTurnsForEnding = 2;
    for (std::size_t later = combat.wave() + 1; later < battle.waves.size(); ++later)
        outlook.enemies += kFull * static_cast<int>(battle.waves[later].enemies.size());
    outlook.enemyHealth = outlook.enemies;
    // Every tile fills an enemy's bar, so a bot that weighed the bar itself would shy from attacking.
    outlook.effects = combat.ledger().manaSwung / kManaPercentATurn + kTurnsForEnding * combat.ledger().effectsEnded;
    for (const bool heroes : {true, false})
        forEachBit(combat.side(heroes).living, [&](int index) {
            const Combat::Unit& one = combat.side(heroes).units[index];
            const Fighter& stats = combat.fighter({heroes, index});
            (heroes ? outlook.heroes : outlook.enemies) += kFull;
            (heroes ? outlook.heroHealth : outlook.enemyHealth) += shareOf(one.health, stats.health);
            if (heroes && stats.skill) outlook.heroMana += shareOf(one.mana, stats.mana);
            if ((combat.side(heroes).affected >> index & 1U) != 0) surveyEffects(combat, {heroes, index}, outlook);
        });
}

void surveyLinks(const LinkPlan& plan, const LinkState& state, Outlook& outlook) {
    KindSet kinds;
    state.colors.tiles.forEach([&](int cell) { kinds[state.colors.at(cell)] = true; });
    outlook.tiles = state.colors.tiles.count();
    outlook.kinds = static_cast<int>(kinds.count());
    outlook.openLinks = Links(plan, state).count();
}

/// A wave that is still to come counts in full.
int threatOf(const Combat& combat, const Battle& battle) {
    if (battle.waves.empty()) return 0;
    const std::vector<Enemy>& enemies = battle.waves[combat.wave()].enemies;
    std::int64_t all = 1;
    std::int64_t left = 0;
    for (int index = 0; index < combat.side(false).count; ++index) {
        const std::int64_t pace = enemies[index].attack / std::max(1, enemies[index].turns);
        all += pace;
        if ((combat.side(false).living >> index & 1U) != 0)
            left += pace * shareOf(combat.side(false).units[index].health, enemies[index].health);
    }
    return static_cast<int>(left / all + kFull * (std::ssize(battle.waves) - 1 - combat.wave()));
}

template <class S>
MW_INLINE void surveyMode(const Position<S>& now, Outlook& outlook) {
    if constexpr (std::is_same_v<S, LinkState>)
        surveyLinks(now.plan, now.state, outlook);
    else if (now.combat != nullptr)
        surveyCombat(*now.combat, now.plan.level.battle, outlook);
    else if (tapsGroups(now.plan.level.mode) && now.plan.sourced.none())
        surveyEndgame(now.plan, now.state, outlook);
}

}  // namespace

Outlook outlookOf(const Engine& game, int favorite) {
    Outlook outlook{.hoardColor = favorite};
    const auto survey = [&](const auto& now) {
        surveyBoard(now.plan, now.state, outlook);
        surveyMode(now, outlook);
    };
    std::visit(survey, game.position());
    return outlook;
}

Outlook modeOutlookOf(const Engine& game) {
    Outlook outlook;
    const auto survey = [&](const auto& now) {
        surveyMode(now, outlook);
        if (now.combat != nullptr) outlook.threat = threatOf(*now.combat, now.plan.level.battle);
    };
    std::visit(survey, game.position());
    return outlook;
}

}  // namespace mw
