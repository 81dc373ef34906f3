#include "app/tools/scene.h"

namespace mw {

const Wave* Scene::wave() const {
    const std::vector<Wave>& waves = level().battle.waves;
    return hasCombat(level().mode) && waveIndex() < std::ssize(waves) ? &waves[waveIndex()] : nullptr;
}

int Scene::heroSlots() const {
    const int heroes = static_cast<int>(level().battle.heroes.size());
    return play() != nullptr ? heroes : std::min(heroes + 1, limits::kHeroes);
}

QRectF Scene::fighterRect(Strike::Who who) const {
    if (who.isHero) return layout.heroRect(who.index, heroSlots());
    const Wave* shown = wave();
    return shown != nullptr && who.index < std::ssize(shown->enemies) ? layout.enemyRect(*shown, who.index) : QRectF();
}

std::optional<Strike::Who> Scene::fighterUnderPointer() const {
    if (!hasCombat(level().mode)) return std::nullopt;
    for (int index = 0; index < std::ssize(level().battle.heroes); ++index)
        if (fighterRect({true, index}).contains(point())) return Strike::Who{true, index};
    for (int index = limits::kEnemies - 1; index >= 0; --index)
        if (fighterRect({false, index}).contains(point())) return Strike::Who{false, index};
    return std::nullopt;
}

}  // namespace mw
