#include "tests/reference/fight.h"

#include <utility>

namespace mw::naive {

void Fight::Unit::gainMana(std::int64_t more) {
    if (health > 0) mana = static_cast<int>(std::min<std::int64_t>(mana + more, stats->mana));
}

void Fight::Unit::hurt(std::int64_t damage) {
    if (damage >= health)
        *this = {.stats = stats, .isHero = isHero, .phase = phase, .turns = turns, .isSpent = isSpent};
    else
        health -= static_cast<int>(damage);
}

int Fight::Unit::shareOfHealth(int percent) const {
    return static_cast<int>(std::clamp<std::int64_t>(std::int64_t{stats->health} * percent / 100, 1, limits::kCount));
}

Fight::Fight(State& state, std::uint64_t seed)
    : state_(state), battle_(state.level.battle), random_(seed, Stream::Combat) {
    if (state.level.mode != Mode::Battle) return;
    for (const Hero& hero : battle_.heroes) heroes_.push_back({hero, true, hero.health});
    enterWave(0);
}

std::vector<int> Fight::living(const Side& side) {
    std::vector<int> found;
    for (int index = 0; index < std::ssize(side); ++index)
        if (side[index].health > 0) found.push_back(index);
    return found;
}

/// The first wave from this one on that has enemies, if any has.
void Fight::enterWave(int first) {
    if (first == std::ssize(battle_.waves)) return;
    if (battle_.waves[first].enemies.empty()) return enterWave(first + 1);
    if (!enemies_.empty()) state_.note("next wave");
    wave_ = first;
    enemies_.clear();
    for (const Enemy& one : battle_.waves[first].enemies)
        enemies_.push_back({.stats = Fighter(one), .health = one.health, .countdown = one.turns, .turns = one.turns});
}

void Fight::open() {
    if (state_.level.mode != Mode::Battle) return;
    for (const StageRule& rule : battle_.stageRules) applyStageRule(rule, false);
    finishStep();
    replaceDeadWave();
}

void Fight::replaceDeadWave(bool waits) {
    if (!isWon()) return;
    enterWave(wave_ + 1);
    if (isWon()) return;
    for (const StageRule& rule : battle_.stageRules)
        if (rule.when == StageTime::Start && rule.side == Camp::Enemies) applyStageRule(rule, waits);
    finishStep();
    replaceDeadWave(waits);
}

/// Those on the nearest line that has a living one over the column.
std::vector<int> Fight::enemiesOver(int column) const {
    std::map<Line, std::vector<int>> byLine;
    for (const int index : living(enemies_))
        if (enemy(index).covers(column)) byLine[enemy(index).line].push_back(index);
    return byLine.empty() ? std::vector<int>{} : byLine.begin()->second;
}

void Fight::launch(const ClearedTiles& tiles) {
    std::map<int, std::map<int, std::int64_t>> damage;  // By enemy and colour.
    for (const Cell cell : state_.layout.cells()) {
        if (!tiles.contains(cell)) continue;
        const int color = tiles.at(cell);
        const std::vector<int> targets = enemiesOver(cell.column);
        state_.note(targets.empty() ? "tile at nobody" : targets.size() == 1 ? "tile at one" : "tile shared");
        for (Unit& hero : heroes_)
            if (hero.stats->color == color) hero.gainMana(std::int64_t{battle_.tileMana} * (targets.empty() ? 2 : 1));
        for (const int index : targets) {
            damage[index][color] += tileDamage(color, enemies_[index], static_cast<int>(targets.size()));
            if (enemies_[index].stats->skill) enemies_[index].gainMana(battle_.tileMana);
        }
    }
    // The targets are fixed when a round starts, so its damage lands at once.
    for (auto& [index, byColor] : damage) {
        std::int64_t sum = 0;
        for (const auto& entry : byColor) sum += entry.second;
        hurt(enemies_[index], std::min<std::int64_t>(sum, limits::kCount));
        for (const int hero : living(heroes_))
            oweCounter(heroes_[hero], enemies_[index], std::exchange(byColor[heroes_[hero].stats->color], 0));
    }
    finishStep();
}

std::vector<int> Fight::choosable(const Side& side) const {
    std::vector<int> taunting = living(side);
    std::erase_if(taunting, [&](int index) { return !side[index].effects.contains(EffectType::Taunt); });
    if (!taunting.empty() && taunting != living(side)) state_.note("target forced");
    return taunting.empty() ? living(side) : taunting;
}

int Fight::randomHero() {
    const std::vector<int> alive = choosable(heroes_);
    return alive[random_.below(static_cast<int>(alive.size()))];
}

std::vector<Fight::Placement> Fight::playEnemiesTurn() {
    if (state_.level.mode != Mode::Battle) return {};
    for (Unit& hero : heroes_) hero.isSpent = false;
    for (const int index : living(enemies_))
        if (enemies_[index].isReady() && !living(heroes_).empty()) useEnemySkill(index);
    for (const int index : living(enemies_)) {
        Unit& striker = enemies_[index];
        if (--striker.countdown > 0) continue;
        striker.countdown = striker.turns;
        if (living(heroes_).empty()) continue;
        state_.note("enemy's blow");
        Unit& target = heroes_[randomHero()];
        const int damage = blow(striker, target, 100);
        hurt(target, damage);
        oweCounter(striker, target, damage);
    }
    finishStep();
    replaceDeadWave(true);
    if (isWon()) return {};
    for (Side* side : {&enemies_, &heroes_})
        for (Unit& unit : *side) runDownEffects(unit);
    finishStep();
    if (isWon()) state_.note("wave killed over time");
    replaceDeadWave();
    if (isWon() || isLost()) return {};
    for (const StageRule& rule : battle_.stageRules)
        if (rule.when == StageTime::Turn) applyStageRule(rule, false);
    finishStep();
    replaceDeadWave();
    return std::exchange(placements_, {});
}

BattleState Fight::describe() const {
    BattleState seen{.wave = wave_};
    for (const Side* side : {&enemies_, &heroes_})
        for (const Unit& unit : *side) {
            FighterState fighter{unit.health, unit.mana, unit.countdown, {}, unit.phase};
            for (const auto& [type, effect] : unit.effects)
                fighter.effects.push_back({type, effect.amount, effect.turns});
            (unit.isHero ? seen.heroes : seen.enemies).push_back(fighter);
        }
    return seen;
}

}  // namespace mw::naive
