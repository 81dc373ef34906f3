// What follows a step in which fighters were hurt: counters, and then new phases.
#include <algorithm>

#include "core/modes/battle/combat.h"

namespace mw {

// After the hit, so one that it killed owes nothing.
void Combat::noteHit(Who source, Who target, std::int64_t damage, Ripostes& owed) const {
    if (!unit(target).has(EffectType::Counter) || damage == 0 || source.isHero == target.isHero) return;
    const std::int64_t back =
        std::min<std::int64_t>(damage, limits::kCount) * unit(target).effect(EffectType::Counter).amount / 100;
    owed.push({target.isHero, target.index, source.index,
               static_cast<int>(std::clamp<std::int64_t>(back, 1, limits::kCount))});
}

void Combat::followUp(StepKind kind, int round, const Ripostes& owed, Recorder* recorder) {
    if (recorder != nullptr) recorder->endStep(kind, round);
    if (!owed.empty()) strikeBack(owed, round, recorder);
    if (mechanics_.has(Mechanic::BossPhases)) enterPhases(round, recorder);
}

void Combat::strikeBack(const Ripostes& owed, int round, Recorder* recorder) {
    for (const Riposte& riposte : owed) {
        const Who source{riposte.byHero, riposte.from};
        const Who target{!riposte.byHero, riposte.to};
        if (unit(source).health == 0 || unit(target).health == 0) continue;
        hurt(target, riposte.damage);
        book(source, riposte.damage);
        if (recorder != nullptr)
            recorder->step().strikes.push_back({.source = source, .target = target, .amount = riposte.damage});
    }
    if (recorder != nullptr && !recorder->step().strikes.empty()) recorder->endStep(StepKind::Counter, round);
}

void Combat::enterPhases(int round, Recorder* recorder) {
    bool hasChanged = false;
    forEachBit(enemies_.living, [&](int index) {
        Unit& one = enemies_.units[index];
        const Enemy& boss = enemy(index);
        const int before = one.phase;
        while (one.phase < std::ssize(boss.phases) &&
               std::int64_t{one.health} * 100 <= std::int64_t{boss.health} * boss.phases[one.phase].below)
            ++one.phase;
        if (one.phase == before) return;
        const Phase& now = boss.phases[one.phase - 1];
        one.mana = now.skill ? std::min(one.mana, now.mana) : 0;
        one.countdown = std::min(one.countdown, now.turns);
        hasChanged = true;
    });
    if (!hasChanged) return;
    forgetDamage();
    if (recorder != nullptr) recorder->endStep(StepKind::Phase, round);
}

}  // namespace mw
