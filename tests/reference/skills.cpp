#include <cstdlib>
#include <utility>

#include "tests/reference/fight.h"

namespace mw::naive {

std::vector<Move> Fight::skillUses(bool anyTarget) const {
    std::vector<Move> uses;
    for (const int hero : living(heroes_)) {
        if (!heroes_[hero].isReady()) continue;
        const Skill::Aim aim = heroes_[hero].stats->skill->aim();
        std::vector<int> targets = aim == Skill::Aim::Ally ? living(heroes_) : choosable(enemies_);
        if (aim == Skill::Aim::Nobody) targets = anyTarget ? std::vector{0, 1, 2, 3, 4} : std::vector{0};
        for (const int target : targets) uses.push_back(Move::skill(hero, target));
    }
    return uses;
}

void Fight::useSkill(const Move& move) {
    state_.note("hero's skill");
    heroes_[move.hero].isSpent = true;
    cast(heroes_, move.hero, move.target);
    replaceDeadWave();
}

void Fight::useEnemySkill(int index) {
    state_.note("enemy's skill");
    cast(enemies_, index,
         enemies_[index].stats->skill->aim() == Skill::Aim::Opponent ? randomHero() : mostHurt(enemies_));
}

/// By the share of its health, the first of equals.
int Fight::mostHurt(const Side& side) {
    const std::vector<int> alive = living(side);
    const auto isWorse = [&](int a, int b) {
        return std::int64_t{side[a].health} * side[b].stats->health <
               std::int64_t{side[b].health} * side[a].stats->health;
    };
    return alive.empty() ? 0 : *std::min_element(alive.begin(), alive.end(), isWorse);
}

bool Fight::areNeighbors(bool heroes, int a, int b) const {
    if (heroes) return std::abs(a - b) <= 1;
    const Enemy& one = enemy(a);
    const Enemy& other = enemy(b);
    const int columnsBetween =
        std::max(one.column, other.column) - std::min(one.column + one.width, other.column + other.width);
    return columnsBetween <= 0 && std::abs(static_cast<int>(one.line) - static_cast<int>(other.line)) <= 1;
}

void Fight::cast(Side& allies, int caster, int target) {
    Unit& user = allies[caster];
    Side& opponents = user.isHero ? enemies_ : heroes_;
    const Skill skill = *user.stats->skill;
    user.mana = 0;
    for (const Effect& effect : skill.effects) {
        if (effect.type == EffectType::Place) {
            if (!user.isHero) placements_.push_back({effect, enemy(caster)});
            continue;
        }
        if (effect.type == EffectType::Revive) {
            for (Unit& ally : allies) {
                if (ally.health > 0) continue;
                apply(effect, user, ally);
                if (effect.target != EffectTarget::AllAllies) break;
            }
            continue;
        }
        state_.note("effect on " + std::string(nameOf(effect.target)));
        const auto applyTo = [&](Side& side, auto isMeant) {
            for (const int index : living(side))
                if (isMeant(index)) apply(effect, user, side[index]);
        };
        const auto only = [](int meant) { return [meant](int index) { return index == meant; }; };
        const auto all = [](int /*index*/) { return true; };
        const auto around = [&](int index) { return areNeighbors(!user.isHero, index, target); };
        switch (effect.target) {
        case EffectTarget::Opponent: applyTo(opponents, only(target)); break;
        case EffectTarget::Neighbors: applyTo(opponents, around); break;
        case EffectTarget::AllOpponents: applyTo(opponents, all); break;
        case EffectTarget::Self: applyTo(allies, only(caster)); break;
        case EffectTarget::Ally:
            applyTo(allies, only(skill.aim() == Skill::Aim::Ally ? target : mostHurt(allies)));
            break;
        case EffectTarget::AllAllies: applyTo(allies, all); break;
        }
    }
    finishStep();
}

void Fight::apply(const Effect& effect, Unit& caster, Unit& target) {
    const int damage = effect.wounds() ? blow(caster, target, effect.power) : 0;
    take(effect, target, damage, !caster.isHero);
    if (effect.type == EffectType::Damage) oweCounter(caster, target, damage);
}

void Fight::take(const Effect& effect, Unit& target, int damage, bool waits) {
    using enum EffectType;
    state_.note("effect " + std::string(nameOf(effect.type)));
    const std::int64_t full = target.stats->health;
    const std::int64_t bar = target.stats->mana;
    const auto last = [&](int amount) {
        if (target.effects.contains(effect.type)) state_.note("effect replaced");
        target.effects[effect.type] = {amount, effect.turns, waits};
    };
    const auto end = [&](std::initializer_list<EffectType> types) {
        for (const EffectType type : types)
            if (target.effects.erase(type) > 0) state_.note("effect ended");
    };
    switch (effect.type) {
    case Damage: hurt(target, damage); break;
    case Heal: target.health = static_cast<int>(std::min(full, target.health + full * effect.power / 100)); break;
    case AttackUp:
    case AttackDown:
    case DefenseUp:
    case DefenseDown:
    case Counter: last(effect.power); break;
    case DamageOverTime: last(damage); break;
    case Shield: last(target.shareOfHealth(effect.power)); break;
    case Silence:
    case Taunt: last(0); break;
    case GainMana:
        if (!target.stats->skill || target.mana == bar) break;
        target.gainMana(bar * effect.power / 100);
        if (target.isSpent && target.mana == bar) --target.mana;
        break;
    case DrainMana:
        target.mana = static_cast<int>(std::max<std::int64_t>(0, target.mana - bar * effect.power / 100));
        break;
    case Dispel: end({AttackUp, DefenseUp, Shield, Counter, Taunt}); break;
    case Cleanse: end({AttackDown, DefenseDown, DamageOverTime, Silence}); break;
    case Revive:
        target.health = std::min(target.stats->health, target.shareOfHealth(effect.power));
        target.countdown = target.turns;
        break;
    case Place: break;
    }
}

/// Damage over time lands, and each effect loses a turn.
void Fight::runDownEffects(Unit& unit) {
    if (const auto poison = unit.effects.find(EffectType::DamageOverTime);
        poison != unit.effects.end() && !poison->second.waits)
        hurt(unit, poison->second.amount);
    for (auto& [type, effect] : unit.effects)
        if (!std::exchange(effect.waits, false)) --effect.turns;
    if (std::erase_if(unit.effects, [](const auto& entry) { return entry.second.turns == 0; }) > 0)
        state_.note("effect ran out");
}

}  // namespace mw::naive
