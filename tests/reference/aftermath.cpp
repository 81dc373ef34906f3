#include <span>
#include <utility>

#include "tests/reference/fight.h"

namespace mw::naive {

void Fight::hurt(Unit& target, std::int64_t damage) {
    if (const auto shield = target.effects.find(EffectType::Shield); shield != target.effects.end()) {
        const bool holds = shield->second.amount > damage;
        state_.note(holds ? "shield held" : "shield broke");
        if (holds) {
            shield->second.amount -= static_cast<int>(damage);
            return;
        }
        damage -= shield->second.amount;
        target.effects.erase(shield);
    }
    target.hurt(damage);
}

void Fight::oweCounter(Unit& striker, Unit& target, std::int64_t damage) {
    if (damage == 0 || striker.isHero == target.isHero || !target.effects.contains(EffectType::Counter)) return;
    const std::int64_t back =
        std::min<std::int64_t>(damage, limits::kCount) * target.effects.at(EffectType::Counter).amount / 100;
    debts_.push_back({&target, &striker, std::clamp<std::int64_t>(back, 1, limits::kCount)});
}

void Fight::finishStep() {
    for (const Debt& debt : std::exchange(debts_, {})) {
        if (debt.holder->health == 0 || debt.striker->health == 0) continue;
        state_.note(debt.holder->isHero ? "hero's counter" : "enemy's counter");
        hurt(*debt.striker, debt.damage);
    }
    for (const int index : living(enemies_)) {
        Unit& boss = enemies_[index];
        int reached = boss.phase;
        for (const Phase& phase : std::span(enemy(index).phases).subspan(boss.phase)) {
            if (100.0 * boss.health > static_cast<double>(enemy(index).health) * phase.below) break;
            ++reached;
        }
        if (reached == boss.phase) continue;
        state_.note(reached > boss.phase + 1 ? "phase passed over" : "next phase");
        const Enemy now = inPhase(enemy(index), reached);
        boss.phase = reached;
        boss.stats = Fighter(now);
        boss.turns = now.turns;
        boss.countdown = std::min(boss.countdown, now.turns);
        boss.mana = now.skill ? std::min(boss.mana, now.mana) : 0;
    }
}

void Fight::applyStageRule(const StageRule& rule, bool waits) {
    for (Unit& unit : rule.side == Camp::Heroes ? heroes_ : enemies_) {
        if ((unit.health == 0) != (rule.type == EffectType::Revive)) continue;
        state_.note("stage rule on " + std::string(nameOf(rule.side)) + " at " + std::string(nameOf(rule.when)));
        take(rule, unit, unit.shareOfHealth(rule.power), waits);
    }
}

}  // namespace mw::naive
