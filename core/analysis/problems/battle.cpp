#include <algorithm>

#include "core/analysis/problems/review.h"

namespace mw {
namespace {

void blame(Problem& problem, int wave, std::vector<int> enemies) {
    problem.wave = wave;
    problem.enemies = std::move(enemies);
}

std::string titleOf(const Wave& wave, int index) {
    const std::string& name = wave.enemies[index].name;
    return name.empty() ? "enemy " + std::to_string(index + 1) : inQuotes(name);
}

/// Neighbours may share the one column at their edges.
bool overlap(const Enemy& a, const Enemy& b) {
    return a.line == b.line && std::min(a.column + a.width, b.column + b.width) - std::max(a.column, b.column) > 1;
}

bool anySkillWounds(const Battle& battle) {
    const auto wounds = [](const Fighter& fighter) {
        return fighter.skill &&
               std::any_of(fighter.skill->effects.begin(), fighter.skill->effects.end(), [](const Effect& effect) {
                   return effect.type == EffectType::Damage || effect.type == EffectType::DamageOverTime;
               });
    };
    return std::any_of(battle.heroes.begin(), battle.heroes.end(), wounds) ||
           std::any_of(battle.waves.begin(), battle.waves.end(),
                       [&](const Wave& wave) { return std::any_of(wave.enemies.begin(), wave.enemies.end(), wounds); });
}

bool tilesCanHit(const Review& review, const Enemy& enemy) {
    const std::vector<Cell> cells = review.cellsOf(review.prospects.clearable());
    return std::any_of(cells.begin(), cells.end(), [&](Cell cell) { return enemy.covers(cell.column); });
}

void reviewWave(Review& review, int number) {
    const Wave& wave = review.level.battle.waves[number];
    const std::string place = "In wave " + std::to_string(number + 1) + ", ";
    if (wave.enemies.empty())
        blame(review.warning("empty-wave", "Wave " + std::to_string(number + 1) + " has no enemies, so it is skipped.",
                             "Paint an enemy, or delete the wave."),
              number, {});
    for (int index = 0; index < std::ssize(wave.enemies); ++index) {
        const Enemy& enemy = wave.enemies[index];
        if (enemy.column < 0 || enemy.column + enemy.width > review.level.board.width())
            blame(review.error("enemy-off-board", place + titleOf(wave, index) + " stands off the board.",
                               "Move it over the board, or make it narrower."),
                  number, {index});
        else if (!tilesCanHit(review, enemy))
            blame(review.report(review.level.goals.empty() && !anySkillWounds(review.level.battle), "enemy-unreachable",
                                place + "no tile can hit " + titleOf(wave, index) + '.',
                                "Move it over columns in which tiles can clear."),
                  number, {index});
        for (int other = 0; other < index; ++other)
            if (overlap(wave.enemies[other], enemy))
                blame(review.error("enemy-overlap",
                                   place + titleOf(wave, other) + " and " + titleOf(wave, index) + " overlap.",
                                   "Move one along, or to another line. They may share only their edge column."),
                      number, {other, index});
    }
}

}  // namespace

void reviewBattle(Review& review) {
    const Battle& battle = review.level.battle;
    for (int number = 0; number < std::ssize(battle.waves); ++number) reviewWave(review, number);
    const auto isEmpty = [](const Wave& wave) { return wave.enemies.empty(); };
    if (std::all_of(battle.waves.begin(), battle.waves.end(), isEmpty) && review.level.goals.empty())
        review.error("no-enemies", "The battle has no enemy and no goal, so it cannot be won.",
                     "Paint an enemy on one of the three lines.");
    if (battle.heroes.empty())
        review.warning("no-heroes",
                       "The battle has no heroes, so each tile deals 1 and the enemies have nobody to attack.",
                       "Add a hero for each colour.");
    for (const Hero& hero : battle.heroes)
        if (review.prospects.tiles(hero.color) == 0)
            review.warning("idle-hero",
                           "The hero " + inQuotes(hero.name) + " has colour " + std::to_string(hero.color) +
                               ", which never appears.",
                           "Give the hero another colour, or deal more colours.");
}

}  // namespace mw
