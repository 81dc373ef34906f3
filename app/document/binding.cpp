#include "app/document/binding.h"

namespace mw {
namespace {

Enemy* chosenEnemy(Level& level, const DocumentView& view) {
    if (!view.fighter || view.fighter->isHero) return nullptr;
    return &level.battle.waves[view.wave].enemies[view.fighter->index];
}

}  // namespace

Subject<Level> theLevel() {
    return Subject<Level>([](Level& level, const DocumentView&) { return &level; });
}

Subject<Rules> theRules() {
    return Subject<Rules>([](Level& level, const DocumentView&) { return &level.rules; });
}

Subject<Battle> theBattle() {
    return Subject<Battle>(
        [](Level& level, const DocumentView&) { return level.mode == Mode::Battle ? &level.battle : nullptr; });
}

Subject<Fighter> theFighter() {
    return Subject<Fighter>([](Level& level, const DocumentView& view) -> Fighter* {
        if (view.fighter && view.fighter->isHero) return &level.battle.heroes[view.fighter->index];
        return chosenEnemy(level, view);
    });
}

Subject<Enemy> theEnemy() {
    return Subject<Enemy>(chosenEnemy);
}

}  // namespace mw
