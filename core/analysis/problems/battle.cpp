#include <algorithm>

#include "core/analysis/problems/review.h"
#include "core/model/token_text.h"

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
    const std::vector<const Effect*> effects = effectsOf(battle);
    return std::any_of(effects.begin(), effects.end(),
                       [](const Effect* effect) { return effect->wounds() || effect->type == EffectType::Counter; });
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
        const auto isOutOfOrder = [](const Phase& one, const Phase& next) { return next.below >= one.below; };
        if (std::adjacent_find(enemy.phases.begin(), enemy.phases.end(), isOutOfOrder) != enemy.phases.end())
            blame(review.warning("skipped-phase", place + titleOf(wave, index) + " has a phase that ends as it begins.",
                                 "Let each phase begin at less health than the one before."),
                  number, {index});
        for (int other = 0; other < index; ++other)
            if (overlap(wave.enemies[other], enemy))
                blame(review.error("enemy-overlap",
                                   place + titleOf(wave, other) + " and " + titleOf(wave, index) + " overlap.",
                                   "Move one along, or to another line. They may share only their edge column."),
                      number, {other, index});
    }
}

void reviewPlacements(Review& review) {
    const Battle& battle = review.level.battle;
    const std::vector<const Effect*> effects = effectsOf(battle);
    auto byOthers = std::count_if(effects.begin(), effects.end(),
                                  [](const Effect* effect) { return effect->type == EffectType::Place; });
    forEachEnemyEffect(battle, [&](const Effect& effect, EffectSite site) {
        if (effect.type != EffectType::Place) return;
        --byOthers;
        if (!productOf(effect.piece, review.level).isEmpty()) return;
        const std::string subject =
            "In wave " + std::to_string(site.wave + 1) + ", a skill of " + titleOf(battle.waves[site.wave], site.enemy);
        blame(review.error("names-nothing",
                           effect.piece.empty()
                               ? subject + " names no piece."
                               : subject + " names " + inQuotes(effect.piece) + ", which this level does not know.",
                           "Choose another, or add that element."),
              site.wave, {site.enemy});
    });
    if (byOthers > 0)
        review.warning("idle-effect", "A hero's skill or a stage rule places things, which only an enemy's skill can.",
                       "Choose another effect.");
}

void reviewStageRules(Review& review) {
    for (const StageRule& rule : review.level.battle.stageRules)
        if (rule.type == EffectType::Revive && rule.when == StageTime::Start)
            review.warning("idle-effect", "A stage rule revives at the start, when nobody has fallen.",
                           "Apply it on every turn, or choose another effect.");
}

}  // namespace

void reviewBattle(Review& review) {
    const Battle& battle = review.level.battle;
    for (int number = 0; number < std::ssize(battle.waves); ++number) reviewWave(review, number);
    reviewPlacements(review);
    reviewStageRules(review);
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
