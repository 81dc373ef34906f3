#include "core/edit/convert.h"

#include <algorithm>

#include "core/edit/elements.h"
#include "core/edit/presets.h"
#include "core/model/pack.h"
#include "core/model/rule_fields.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

Rules usualRules(const Level& level, Mode mode) {
    return level.pack ? level.pack->rulesFor(mode) : defaultRules(mode);
}

/// Calls `visit(field, member, isKept)` for each rule that the level has set for itself.
void forEachOwnRule(const Level& level, Mode mode, const auto& visit) {
    const Rules usual = usualRules(level, level.mode);
    Fields<Rules>::visit([&]<class T>(const Field<Rules>& field, T Rules::*member) {
        if (level.rules.*member == usual.*member) return;
        // A number with another default counts something else there: a group's tiles, and not a run's.
        const bool meansTheSame =
            !std::is_same_v<T, int> || defaultRules(level.mode).*member == defaultRules(mode).*member;
        visit(field, member, field.suits(mode) && meansTheSame);
    });
}

void fitBattle(Level& level) {
    const Battle starter = starterBattle(level.board.width());
    Battle& battle = level.battle;
    if (!hasCombat(level.mode)) {
        if (battle == starter) battle = {};
        return;
    }
    if (battle.heroes.empty()) battle.heroes = starter.heroes;
    if (battle.waves.empty()) battle.waves = starter.waves;
}

void keepOpenGoals(std::vector<Goal>& goals, const std::vector<GoalProgress>& progress) {
    std::vector<Goal> open;
    for (std::size_t index = 0; index < std::min(goals.size(), progress.size()); ++index) {
        if (progress[index].remaining == 0) continue;
        Goal& goal = open.emplace_back(goals[index]);
        if (goal.type != GoalType::Clear && goal.type != GoalType::Cover)
            goal.count = static_cast<int>(progress[index].remaining);
    }
    goals = std::move(open);
}

void keepLivingEnemies(std::vector<Wave>& waves, const BattleState& battle) {
    if (battle.wave >= std::ssize(waves)) return;
    waves.erase(waves.begin(), waves.begin() + battle.wave);
    std::vector<Enemy>& enemies = waves.front().enemies;
    for (std::size_t index = 0; index < std::min(enemies.size(), battle.enemies.size()); ++index) {
        Enemy& enemy = enemies[index];
        const FighterState& now = battle.enemies[index];
        enemy = inPhase(enemy, now.phase);
        // What it has left becomes its full health, and its later phases still begin where they did.
        enemy.phases.erase(enemy.phases.begin(),
                           enemy.phases.begin() + std::min<int>(now.phase, std::ssize(enemy.phases)));
        for (Phase& phase : enemy.phases)
            phase.below = static_cast<int>(
                std::clamp<std::int64_t>(std::int64_t{enemy.health} * phase.below / std::max(1, now.health), 1, 99));
        enemy.health = now.health;
    }
    std::erase_if(enemies, [](const Enemy& enemy) { return enemy.health <= 0; });
    if (enemies.empty() && waves.size() > 1) waves.erase(waves.begin());
}

}  // namespace

Board fitted(Board board, const Level& level) {
    for (const Layer layer : kLayers)
        for (Token& token : board.layer(layer)) token = fitted(std::move(token), level, layer);
    mapEnteringPieces(board, level, [&](const Token& piece) { return fitted(piece, level, Layer::Pieces); });
    return board;
}

void fitElements(Level& level, std::size_t first) {
    for (std::size_t index = first; index < level.elements.size(); ++index) {
        Element& element = level.elements[index];
        if (element.color > maxColors(level.mode)) element.color = 0;
        for (std::string* text : {&element.leaves, &element.emits})
            if (!text->empty() && !parseToken(*text, level)) text->clear();
    }
}

Level refitted(Level level) {
    fitElements(level);
    level.board = fitted(level.board, level);
    for (RefillQueue& queue : level.script.refills)
        for (Token& piece : queue.pieces) piece = fitted(piece, level, Layer::Pieces);
    return level;
}

Level withTimeLimit(Level level, int seconds) {
    Rules& rules = level.rules;
    if (allows(level.mode, Mechanic::Clock) && (seconds > 0) != (level.seconds > 0))
        rules.clock = seconds > 0 || (rules.clock && rules.comboSeconds > 0) || usualRules(level, level.mode).clock;
    level.seconds = seconds;
    return level;
}

Level withMode(Level level, Mode mode) {
    if (mode == level.mode) return level;
    Rules rules = usualRules(level, mode);
    rules.extras = level.rules.extras;
    forEachOwnRule(level, mode, [&](const Field<Rules>&, auto member, bool isKept) {
        if (isKept) rules.*member = level.rules.*member;
    });
    std::vector<Move>& forced = level.script.moves;
    const auto isSkill = [](const Move& move) { return move.kind == Move::Kind::Skill; };
    if (typeOf(mode).gesture != typeOf(level.mode).gesture || std::any_of(forced.begin(), forced.end(), isSkill))
        forced.clear();
    if (allows(mode, Mechanic::Clock) && level.seconds > 0) rules.clock = true;
    level.mode = mode;
    level.rules = std::move(rules);
    level.colors = std::min(level.colors, maxColors(mode));
    level = refitted(std::move(level));
    fitBattle(level);
    return level;
}

std::vector<std::string> lostInMode(const Level& level, Mode mode) {
    std::vector<std::string> lost;
    if (mode == level.mode) return lost;
    const Level after = withMode(level, mode);
    forEachOwnRule(level, mode, [&](const Field<Rules>& field, auto member, bool /*isKept*/) {
        if (after.rules.*member != level.rules.*member)
            lost.push_back(std::string("the rule \"") + field.look.label + '"');
    });
    if (after.script.moves != level.script.moves) lost.emplace_back("the forced moves");
    if (after.colors != level.colors) lost.push_back("the kinds above " + std::to_string(after.colors));
    if (after.board != level.board || after.script.refills != level.script.refills)
        lost.emplace_back("some pieces' specials or kinds");
    if (after.elements != level.elements) lost.emplace_back("some elements' colours or products");
    return lost;
}

Level startingFrom(Level level, const Snapshot& now) {
    for (const Layer layer : kLayers) level.board.layer(layer) = now.board.layer(layer);
    // At least 1 is left of each, since 0 means that there is none.
    const auto spend = [](int& amount, std::int64_t used) {
        if (amount > 0)
            amount = static_cast<int>(std::clamp<std::int64_t>(amount - used, 1, used < 0 ? limits::kMoves : amount));
    };
    const int movesUsed = now.movesPlayed - now.movesGained;
    spend(level.moves, movesUsed);
    if (isTimed(level))
        level.seconds = std::clamp((now.clock.deadline - now.clock.now) / kSecond, 1, limits::kSeconds);
    else
        spend(level.seconds, std::int64_t{movesUsed} * level.rules.secondsPerMove);
    for (int& score : level.stars) spend(score, now.score);
    if (linksPairs(level.mode)) level.rules.shuffles = std::max(0, level.rules.shuffles - now.shuffles);
    for (Booster& booster : level.boosters)
        booster.count = std::max(0, booster.count - now.boostersUsed[static_cast<std::size_t>(booster.type)]);
    level.start.clear();
    keepOpenGoals(level.goals, now.goals);
    if (hasCombat(level.mode)) keepLivingEnemies(level.battle.waves, now.battle);
    level.script = {};
    return level;
}

}  // namespace mw
