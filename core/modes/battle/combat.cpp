#include "core/modes/battle/combat.h"

#include <algorithm>
#include <utility>

#include "core/modes/battle/damage.h"
#include "core/modes/battle/targets.h"

namespace mw {
namespace {

constexpr int kTilesInBlow = 3;

std::int64_t boosted(int stat, int up, int down) {
    return std::max<std::int64_t>(1, std::int64_t{stat} * std::max(1, 100 + up - down) / 100);
}

}  // namespace

void Combat::begin(const Battle& battle, Mechanics mechanics, std::uint64_t seed) {
    *this = {};
    mechanics_ = mechanics;
    battle_ = &battle;
    reseed(seed);
    heroes_.count = std::min(static_cast<int>(battle.heroes.size()), limits::kHeroes);
    heroes_.living = (1U << heroes_.count) - 1;
    for (int index = 0; index < heroes_.count; ++index) heroes_.units[index].health = battle.heroes[index].health;
    enterWave(0);
}

void Combat::open(Recorder* recorder) {
    applyStageRules(EnumSet<StageTime>::all(), EnumSet<Camp>::all(), false, recorder);
    replaceDeadWave(recorder);
}

bool Combat::enterWave(int first) {
    const auto& waves = battle_->waves;
    while (first < static_cast<int>(waves.size()) && waves[first].enemies.empty()) ++first;
    if (first >= static_cast<int>(waves.size())) return false;
    wave_ = first;
    enemies_ = {.count = std::min(static_cast<int>(waves[first].enemies.size()), limits::kEnemies)};
    enemies_.living = (1U << enemies_.count) - 1;
    for (int index = 0; index < enemies_.count; ++index)
        enemies_.units[index] = {.health = enemy(index).health, .countdown = enemy(index).turns};
    aimColumns();
    forgetDamage();
    return true;
}

// The stage may kill a wave as it enters.
void Combat::enterNextWave(Recorder* recorder, bool fresh) {
    while (isWon() && enterWave(wave_ + 1)) {
        for (Unit& hero : heroes_.units) hero.effect(EffectType::DamageOverTime).caster = kNobody;
        if (recorder != nullptr) recorder->endStep(StepKind::Wave, 0);
        applyStageRules({StageTime::Start}, {Camp::Enemies}, fresh, recorder);
    }
}

void Combat::aimColumns() {
    targets_ = {};
    forEachBit(enemies_.living, [&](int index) {
        const int end = std::min(limits::kSide, enemy(index).column + enemy(index).width);
        for (int column = std::max(0, enemy(index).column); column < end; ++column)
            targets_[column] = static_cast<std::uint8_t>(targetMask(battle_->waves[wave_], column, enemies_.living));
    });
}

void Combat::forgetDamage() {
    for (auto& ofColor : damages_) ofColor.fill(-1);
    for (auto& ofEnemy : enemyDamages_) ofEnemy.fill(-1);
}

std::int64_t Combat::attackOf(Who who) const {
    return boosted(stats(who).attack, unit(who).effect(EffectType::AttackUp).amount,
                   unit(who).effect(EffectType::AttackDown).amount);
}

std::int64_t Combat::defenseOf(Who who) const {
    return boosted(stats(who).defense, unit(who).effect(EffectType::DefenseUp).amount,
                   unit(who).effect(EffectType::DefenseDown).amount);
}

// Without a hero of the colour this is 0, which lands as the least damage, 1.
std::int64_t Combat::tileDamage(int color, int target) {
    std::int64_t& damage = damages_[color - 1][target];
    if (damage >= 0) return damage;
    std::int64_t attack = 0;
    forEachBit(heroes_.living, [&](int hero) {
        if (battle_->heroes[hero].color == color) attack += attackOf({true, hero});
    });
    damage = attack == 0 ? 0 : baseDamage(battle_->tileDamage, attack, defenseOf({false, target}), battle_->exponent);
    return damage;
}

int Combat::land(std::int64_t damage, int advantage) {
    damage = (damage << (advantage + 1)) >> 1;
    if (const int spread = battle_->variance; spread > 0)
        damage = scaleDamage(damage, 100 - spread + random_.below(2 * spread + 1));
    const std::int64_t rounded = (damage + (1 << (kDamageBits - 1))) >> kDamageBits;
    return static_cast<int>(std::clamp<std::int64_t>(rounded, 1, limits::kCount));
}

int Combat::blow(Who source, Who target, int percent) {
    std::int64_t unkept = -1;
    std::int64_t& tile = !source.isHero && target.isHero ? enemyDamages_[source.index][target.index] : unkept;
    if (tile < 0) tile = baseDamage(battle_->tileDamage, attackOf(source), defenseOf(target), battle_->exponent);
    return land(scaleDamage(tile, kTilesInBlow * percent), advantageOf(stats(source).color, stats(target).color));
}

void Combat::hurt(Who who, int damage) {
    Unit& target = unit(who);
    if (Lasting& shield = target.effect(EffectType::Shield); shield.turns > 0) {
        const int taken = std::min(shield.amount, damage);
        damage -= taken;
        shield.amount -= taken;
        if (shield.amount == 0) shield = {};
    }
    target.health -= std::min(target.health, damage);
    if (target.health > 0) return;
    target = {.phase = target.phase};
    side(who.isHero).living &= ~(1U << who.index);
    if (who.isHero)
        forgetDamage();
    else
        aimColumns();
}

void Combat::gainMana(Who who, std::int64_t mana) {
    unit(who).mana = static_cast<int>(std::min<std::int64_t>(unit(who).mana + mana, stats(who).mana));
}

void Combat::launch(std::span<const ClearedTile> tiles, int round, Recorder* recorder) {
    // The damage is added up and lands at once, so the targets stay as they were when the round began.
    std::array<std::int64_t, limits::kEnemies> damage{};
    std::array<int, limits::kEnemies> hits{};
    std::array<std::array<std::int64_t, limits::kColors>, limits::kEnemies> byColor;
    const bool mayCounter = enemies_.affected != 0 && mechanics_.has(Mechanic::BattleEffects);
    if (mayCounter) byColor = {};
    std::array<int, limits::kColors + 1> manaTiles{};
    const int bonus = battle_->cascadeBonus * (round - 1);
    for (const ClearedTile& tile : tiles) {
        const unsigned targets = targets_[tile.column];
        manaTiles[tile.color] += targets == 0 ? 2 : 1;
        if (recorder != nullptr && targets == 0)
            recorder->step().strikes.push_back({.tile = Cell{tile.row, tile.column}, .color = tile.color});
        forEachBit(targets, [&](int target) {
            std::int64_t share = tileDamage(tile.color, target);
            const int advantage = share == 0 ? 0 : advantageOf(tile.color, stats({false, target}).color);
            if (bonus > 0) share = scaleDamage(share, 100 + bonus);
            if ((targets & (targets - 1)) != 0) share /= countBits(targets);
            const int dealt = land(share, advantage);
            damage[target] += dealt;
            ++hits[target];
            ledger_.tiles[tile.color - 1] += dealt;
            if (mayCounter) byColor[target][tile.color - 1] += dealt;
            if (recorder != nullptr)
                recorder->step().strikes.push_back({.tile = Cell{tile.row, tile.column},
                                                    .color = tile.color,
                                                    .target = Who{false, target},
                                                    .amount = dealt,
                                                    .advantage = advantage});
        });
    }
    forEachBit(heroes_.living, [&](int hero) {
        gainMana({true, hero}, std::int64_t{battle_->tileMana} * manaTiles[battle_->heroes[hero].color]);
    });
    Ripostes owed;
    forEachBit(enemies_.living, [&](int target) {
        if (hits[target] == 0) return;
        if (stats({false, target}).skill != nullptr)
            gainMana({false, target}, std::int64_t{battle_->tileMana} * hits[target]);
        hurt({false, target}, static_cast<int>(std::min<std::int64_t>(damage[target], limits::kCount)));
        // The first living hero of a colour answers for its tiles.
        if (mayCounter)
            forEachBit(heroes_.living, [&](int hero) {
                noteHit({true, hero}, {false, target},
                        std::exchange(byColor[target][battle_->heroes[hero].color - 1], 0), owed);
            });
    });
    if (!tiles.empty()) endStep(StepKind::Attack, round, owed, recorder);
}

// Those that taunt, or all the living if none does.
unsigned Combat::choosable(bool heroes) const {
    unsigned taunting = 0;
    forEachBit(side(heroes).affected, [&](int index) {
        if (unit({heroes, index}).has(EffectType::Taunt)) taunting |= 1U << index;
    });
    return taunting != 0 ? taunting : side(heroes).living;
}

int Combat::randomHero() {
    const unsigned among = choosable(true);
    return nthBit(among, random_.below(countBits(among)));
}

int Combat::turnsOf(int index) const {
    const int phase = enemies_.units[index].phase;
    return phase == 0 ? enemy(index).turns : enemy(index).phases[phase - 1].turns;
}

void Combat::countDown(Recorder* recorder) {
    Ripostes owed;
    forEachBit(enemies_.living, [&](int index) {
        if (--enemies_.units[index].countdown > 0) return;
        enemies_.units[index].countdown = turnsOf(index);
        if (heroes_.living != 0) affect({}, {false, index}, {true, randomHero()}, owed, recorder);
    });
    endStep(StepKind::Enemy, 0, owed, recorder);
}

void Combat::respond(Placements& placements, Recorder* recorder) {
    spent_ = 0;
    if (enemies_.living != 0) {
        useEnemySkills(placements, recorder);
        countDown(recorder);
    }
    replaceDeadWave(recorder, true);
    // The last wave is won when it dies, and poison cannot take that back.
    if (isWon()) return;
    if ((heroes_.affected | enemies_.affected) != 0) runDownEffects(recorder);
    replaceDeadWave(recorder);
    if (battle_->stageRules.empty() || isWon() || isLost()) return;
    applyStageRules({StageTime::Turn}, EnumSet<Camp>::all(), false, recorder);
    replaceDeadWave(recorder);
}

}  // namespace mw
