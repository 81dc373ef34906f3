#include <algorithm>
#include <cstdlib>

#include "core/modes/battle/combat.h"
#include "core/modes/battle/damage.h"

namespace mw {
namespace {

bool isHostile(EffectTarget target) {
    return target == EffectTarget::Opponent || target == EffectTarget::Neighbors ||
           target == EffectTarget::AllOpponents;
}

}  // namespace

std::optional<Refusal> Combat::judgeSkill(int hero, int target) const {
    if (hero < 0 || hero >= heroes_.count || heroes_.units[hero].health == 0 || !battle_->heroes[hero].skill)
        return Refusal::NoSkill;
    if (heroes_.units[hero].mana < battle_->heroes[hero].mana) return Refusal::NoMana;
    if (heroes_.units[hero].has(EffectType::Silence)) return Refusal::Silenced;
    if (target < 0 || target >= static_cast<int>(heroes_.units.size())) return Refusal::BadTarget;
    const Skill::Aim aim = battle_->heroes[hero].skill->aim();
    if (aim != Skill::Aim::Nobody && side(aim == Skill::Aim::Ally).units[target].health == 0) return Refusal::BadTarget;
    if (aim == Skill::Aim::Opponent && (choosable(false) >> target & 1U) == 0) return Refusal::Taunted;
    return std::nullopt;
}

bool Combat::isReady(Who who) const {
    const Stats own = stats(who);
    return own.skill != nullptr && unit(who).mana >= own.mana && !unit(who).has(EffectType::Silence);
}

Combat::SkillUses Combat::skillUses() const {
    SkillUses uses;
    forEachBit(heroes_.living & heroes_.skilled, [&](int index) {
        if (!isReady({true, index})) return;
        const Skill::Aim aim = battle_->heroes[index].skill->aim();
        forEachBit(aim == Skill::Aim::Nobody ? 1
                   : aim == Skill::Aim::Ally ? heroes_.living
                                             : choosable(false),
                   [&](int target) { uses.push(Action::skill(index, target)); });
    });
    return uses;
}

void Combat::useSkill(int hero, int target, Recorder* recorder) {
    if (mechanics_.has(Mechanic::BattleEffects)) spent_ |= 1U << hero;
    cast({true, hero}, target, nullptr, recorder);
    replaceDeadWave(recorder);
}

void Combat::useEnemySkills(Placements& placements, Recorder* recorder) {
    forEachBit(enemies_.living & enemies_.skilled, [&](int index) {
        const Who caster{false, index};
        if (!isReady(caster) || heroes_.living == 0) return;
        cast(caster, stats(caster).skill->aim() == Skill::Aim::Opponent ? randomHero() : mostHurt(false), &placements,
             recorder);
    });
}

// Without `placements` it puts nothing on the board.
void Combat::cast(Who source, int target, Placements* placements, Recorder* recorder) {
    unit(source).mana = 0;
    Ripostes owed;
    const std::vector<Effect>& effects = stats(source).skill->effects;
    for (int number = 0; number < std::min<int>(std::ssize(effects), limits::kSkillEffects); ++number) {
        const Effect& effect = effects[number];
        const auto affectAll = [&](bool heroes, unsigned targets) {
            forEachBit(targets, [&](int index) { affect(effect, source, {heroes, index}, owed, recorder); });
        };
        if (effect.type == EffectType::Revive) {
            const unsigned all = fallen(source.isHero);
            affectAll(source.isHero, effect.target == EffectTarget::AllAllies ? all : all & ~(all - 1));
        } else if (effect.type != EffectType::Place) {
            const bool onHeroes = source.isHero != isHostile(effect.target);
            affectAll(onHeroes, targetsOf(effect, source, target) & side(onHeroes).living);
        } else if (placements != nullptr) {
            placements->push({wave_, source.index, unit(source).phase, number});
            if (recorder != nullptr)
                recorder->step().strikes.push_back({.source = source, .type = effect.type, .amount = effect.count});
        }
    }
    endStep(StepKind::Skill, 0, owed, recorder);
}

unsigned Combat::targetsOf(const Effect& effect, Who source, int target) const {
    switch (effect.target) {
    case EffectTarget::Opponent: return 1U << target;
    case EffectTarget::Neighbors: return neighborsOf({!source.isHero, target});
    case EffectTarget::Self: return 1U << source.index;
    case EffectTarget::Ally:
        return 1U << (stats(source).skill->aim() == Skill::Aim::Ally ? target : mostHurt(source.isHero));
    default: return ~0U;
    }
}

// Heroes stand in a row. Enemies are neighbours if their lines are the same or adjacent, and their columns touch.
unsigned Combat::neighborsOf(Who center) const {
    if (center.isHero) return (7U << center.index) >> 1;
    const Enemy& middle = enemy(center.index);
    unsigned found = 0;
    forEachBit(enemies_.living, [&](int index) {
        const Enemy& other = enemy(index);
        if (std::abs(static_cast<int>(other.line) - static_cast<int>(middle.line)) <= 1 &&
            other.column <= middle.column + middle.width && middle.column <= other.column + other.width)
            found |= 1U << index;
    });
    return found;
}

int Combat::mostHurt(bool heroes) const {
    int worst = side(heroes).living == 0 ? 0 : std::countr_zero(side(heroes).living);
    forEachBit(side(heroes).living, [&](int index) {
        if (std::int64_t{unit({heroes, index}).health} * fighter({heroes, worst}).health <
            std::int64_t{unit({heroes, worst}).health} * fighter({heroes, index}).health)
            worst = index;
    });
    return worst;
}

void Combat::affect(const Effect& effect, Who source, Who target, Ripostes& owed, Recorder* recorder) {
    const bool isOpponent = source.isHero != target.isHero;
    if (effect.type == EffectType::Damage && isOpponent)
        return wound(source, target, blow(source, target, effect.power), owed, recorder);
    const int amount =
        apply(effect, target, effect.wounds() ? blow(source, target, effect.power) : 0,
              {.fresh = !source.isHero, .caster = isOpponent ? static_cast<std::int8_t>(source.index) : kNobody});
    if (source.isHero && helps(effect.type) == target.isHero) {
        if (effect.type == EffectType::GainMana || effect.type == EffectType::DrainMana)
            ledger_.manaSwung += static_cast<int>(std::int64_t{amount} * 100 / stats(target).mana);
        if (effect.type == EffectType::Dispel || effect.type == EffectType::Cleanse) ledger_.effectsEnded += amount;
    }
    if (recorder != nullptr)
        recorder->step().strikes.push_back(
            {.source = source,
             .target = target,
             .type = effect.type,
             .amount = amount,
             .advantage = effect.wounds() ? advantageOf(stats(source).color, stats(target).color) : 0});
}

void Combat::applyStageRules(EnumSet<StageTime> times, EnumSet<Camp> sides, bool fresh, Recorder* recorder) {
    bool hasStruck = false;
    for (const StageRule& rule : battle_->stageRules) {
        if (!times.has(rule.when) || !sides.has(rule.side) || rule.type == EffectType::Place) continue;
        const bool heroes = rule.side == Camp::Heroes;
        forEachBit(rule.type == EffectType::Revive ? fallen(heroes) : side(heroes).living, [&](int index) {
            const Who target{heroes, index};
            const int amount = apply(rule, target, percentOfHealth(target, rule.power), {.fresh = fresh});
            hasStruck = true;
            if (recorder != nullptr)
                recorder->step().strikes.push_back({.target = target, .type = rule.type, .amount = amount});
        });
    }
    if (hasStruck) endStep(StepKind::Stage, 0, Ripostes(), recorder);
}

}  // namespace mw
