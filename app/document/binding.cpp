#include "app/document/binding.h"

namespace mw {
namespace {

Enemy* chosenEnemy(Level& level, const DocumentView& view) {
    if (!view.fighter || view.fighter->isHero) return nullptr;
    return &level.battle.waves[view.wave].enemies[view.fighter->index];
}

}  // namespace

LevelPart<Level> theLevel() {
    return LevelPart<Level>([](Level& level, const DocumentView&) { return &level; });
}

LevelPart<Rules> theRules() {
    return LevelPart<Rules>([](Level& level, const DocumentView&) { return &level.rules; });
}

LevelPart<Battle> theBattle() {
    return LevelPart<Battle>(
        [](Level& level, const DocumentView&) { return hasCombat(level.mode) ? &level.battle : nullptr; });
}

LevelPart<Fighter> theFighter() {
    return LevelPart<Fighter>([](Level& level, const DocumentView& view) -> Fighter* {
        if (view.fighter && view.fighter->isHero) return &level.battle.heroes[view.fighter->index];
        return chosenEnemy(level, view);
    });
}

LevelPart<Enemy> theEnemy() {
    return LevelPart<Enemy>(chosenEnemy);
}

}  // namespace mw
