#include "core/modes/battle/combat.h"

#include <algorithm>
#include <utility>

#include "core/modes/battle/damage.h"
#include "core/modes/battle/targets.h"

namespace mw {
namespace {

constexpr int kTilesInBlow = 3;
constexpr int kWholeBlow = 100;  // Percent.

std::int64_t boosted(int stat, int up, int down) {
    return std::max<std::int64_t>(1, std::int64_t{stat} * std::max(1, 100 + up - down) / 100);
}

MW_INLINE int landed(std::int64_t damage, int advantage, int spread, Random& random) {
    constexpr std::uint64_t kPoint = 100U << kDamageBits;
    const unsigned percent = spread > 0 ? 100 - spread + random.below(2 * spread + 1) : 100;
    const auto swung = static_cast<std::uint64_t>((damage << (advantage + 1)) >> 1) * percent;
    return static_cast<int>(std::clamp<std::uint64_t>((swung + kPoint / 2) / kPoint, 1, limits::kCount));
}

int withMana(int mana, std::int64_t gained, int full) {
    return static_cast<int>(std::min<std::int64_t>(mana + gained, full));
}

}  // namespace

void Combat::begin(const Battle& battle, Mechanics mechanics, std::uint64_t seed) {
    *this = {};
    mechanics_ = mechanics;
    battle_ = &battle;
    reseed(seed);
    heroes_.count = std::min(static_cast<int>(battle.heroes.size()), limits::kHeroes);
    heroes_.living = (1U << heroes_.count) - 1;
    for (int index = 0; index < heroes_.count; ++index) {
        heroes_.units[index].health = battle.heroes[index].health;
        heroes_.skilled |= battle.heroes[index].skill ? 1U << index : 0;
    }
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
    for (int index = 0; index < enemies_.count; ++index) {
        enemies_.units[index] = {.health = enemy(index).health, .countdown = enemy(index).turns};
        enemies_.skilled |= enemy(index).skill || !enemy(index).phases.empty() ? 1U << index : 0;
    }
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
    for (auto& ofColor : tilePowers_) ofColor.fill(kUnknown);
    for (auto& ofEnemy : enemyPowers_) ofEnemy.fill(kUnknown);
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
MW_OUTLINE Combat::Power Combat::tilePower(int color, int target) const {
    std::int64_t attack = 0;
    forEachBit(heroes_.living, [&](int hero) {
        if (battle_->heroes[hero].color == color) attack += attackOf({true, hero});
    });
    const std::int64_t damage =
        attack == 0 ? 0 : baseDamage(battle_->tileDamage, attack, defenseOf({false, target}), battle_->exponent);
    return {damage, damage == 0 ? 0 : advantageOf(color, stats({false, target}).color)};
}

MW_OUTLINE Combat::Power Combat::powerOf(Who source, Who target) const {
    return {baseDamage(battle_->tileDamage, attackOf(source), defenseOf(target), battle_->exponent),
            advantageOf(stats(source).color, stats(target).color)};
}

int Combat::blow(Who source, Who target, int percent) {
    Power unkept = kUnknown;
    Power& power = !source.isHero && target.isHero ? enemyPowers_[source.index][target.index] : unkept;
    if (power.damage < 0) power = powerOf(source, target);
    return landed(scaleDamage(power.damage, kTilesInBlow * percent), power.advantage, battle_->variance, random_);
}

MW_OUTLINE void Combat::kill(Who who) {
    unit(who) = {.phase = unit(who).phase};
    side(who.isHero).living &= ~(1U << who.index);
    if (who.isHero)
        forgetDamage();
    else
        aimColumns();
}

template <bool Watched>
MW_INLINE void Combat::fly(std::span<const ClearedTile> tiles, int round, Volley& volley, Recorder* recorder) {
    if constexpr (Watched) volley.byColor = {};
    const int bonus = battle_->cascadeBonus * (round - 1);
    const int spread = battle_->variance;
    Random random = random_;
    unsigned struck = 0;
    for (const ClearedTile& tile : tiles) {
        const unsigned targets = targets_[tile.column];
        const std::size_t color = tile.color - 1;
        volley.manaTiles[tile.color] += targets == 0 ? 2 : 1;
        struck |= targets;
        if (Watched && recorder != nullptr && targets == 0)
            recorder->step().strikes.push_back({.tile = Cell{tile.row, tile.column}, .color = tile.color});
        const auto strike = [&](int target, int sharers) MW_INLINE_LAMBDA {
            Power& power = tilePowers_[color][target];
            if (power.damage < 0) [[unlikely]]
                power = tilePower(tile.color, target);
            const std::int64_t whole = bonus > 0 ? scaleDamage(power.damage, 100 + bonus) : power.damage;
            const int dealt = landed(whole / sharers, power.advantage, spread, random);
            volley.damage[target] += dealt;
            ++volley.hits[target];
            ledger_.tiles[color] += dealt;
            if constexpr (Watched) volley.byColor[target][color] += dealt;
            if (Watched && recorder != nullptr)
                recorder->step().strikes.push_back({.tile = Cell{tile.row, tile.column},
                                                    .color = tile.color,
                                                    .target = Who{false, target},
                                                    .amount = dealt,
                                                    .advantage = static_cast<int>(power.advantage)});
        };
        if (targets == 0) continue;
        // Nearly every tile hits one or two, and a division by those is a shift.
        if (const unsigned others = targets & (targets - 1); others == 0) {
            strike(std::countr_zero(targets), 1);
        } else if ((others & (others - 1)) == 0) {
            strike(std::countr_zero(targets), 2);
            strike(std::countr_zero(others), 2);
        } else {
            forEachBit(targets, [&](int target) MW_INLINE_LAMBDA { strike(target, countBits(targets)); });
        }
    }
    volley.struck = struck;
    random_ = random;
}

void Combat::launch(std::span<const ClearedTile> tiles, int round, Recorder* recorder) {
    // The damage is added up and lands at once, so the targets stay as they were when the round began.
    Volley volley;
    const bool mayCounter = enemies_.affected != 0 && mechanics_.has(Mechanic::BattleEffects);
    if (mayCounter || recorder != nullptr)
        fly<true>(tiles, round, volley, recorder);
    else
        fly<false>(tiles, round, volley, recorder);
    const std::int64_t tileMana = battle_->tileMana;
    forEachBit(heroes_.living, [&](int index) {
        const Hero& hero = battle_->heroes[index];
        int& mana = heroes_.units[index].mana;
        mana = withMana(mana, tileMana * volley.manaTiles[hero.color], hero.mana);
    });
    forEachBit(volley.struck & enemies_.skilled, [&](int target) {
        int& mana = enemies_.units[target].mana;
        if (const Stats own = stats({false, target}); own.skill != nullptr)
            mana = withMana(mana, tileMana * volley.hits[target], own.mana);
    });
    Ripostes owed;
    forEachBit(volley.struck, [&](int target) {
        hurt({false, target}, static_cast<int>(std::min<std::int64_t>(volley.damage[target], limits::kCount)));
        // The first living hero of a colour answers for its tiles.
        if (mayCounter)
            forEachBit(heroes_.living, [&](int hero) {
                noteHit({true, hero}, {false, target},
                        std::exchange(volley.byColor[target][battle_->heroes[hero].color - 1], 0), owed);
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
    const int rank = random_.below(countBits(among));
    return (among & (among + 1)) == 0 ? rank : nthBit(among, rank);
}

int Combat::turnsOf(int index) const {
    const int phase = enemies_.units[index].phase;
    return phase == 0 ? enemy(index).turns : enemy(index).phases[phase - 1].turns;
}

void Combat::wound(Who source, Who target, int damage, Ripostes& owed, Recorder* recorder) {
    hurt(target, damage);
    book(source, damage);
    if (side(target.isHero).affected != 0) noteHit(source, target, damage, owed);
    if (recorder != nullptr)
        recorder->step().strikes.push_back({.source = source,
                                            .target = target,
                                            .amount = damage,
                                            .advantage = advantageOf(stats(source).color, stats(target).color)});
}

void Combat::countDown(Recorder* recorder) {
    Ripostes owed;
    unsigned due = 0;
    forEachBit(enemies_.living,
               [&](int index) { due |= static_cast<unsigned>(--enemies_.units[index].countdown <= 0) << index; });
    forEachBit(due, [&](int index) {
        enemies_.units[index].countdown = turnsOf(index);
        if (heroes_.living == 0) return;
        const Who source{false, index};
        const Who target{true, randomHero()};
        wound(source, target, blow(source, target, kWholeBlow), owed, recorder);
    });
    endStep(StepKind::Enemy, 0, owed, recorder);
}

void Combat::respond(Placements& placements, Recorder* recorder) {
    spent_ = 0;
    if (enemies_.living != 0) {
        if (enemies_.skilled != 0) useEnemySkills(placements, recorder);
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
