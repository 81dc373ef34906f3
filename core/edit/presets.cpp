#include "core/edit/presets.h"

#include <algorithm>

#include "core/edit/skills.h"

namespace mw {
namespace {

Level withSeed(Level level) {
    level.seed = 1;
    return level;
}

Level match3Preset() {
    Level level = blankLevel(Mode::Swap, 9, 9);
    level.moves = 25;
    level.goals = {{.type = GoalType::Score, .count = 3'000}};
    return level;
}

Level blastPreset() {
    Level level = blankLevel(Mode::Blast, 8, 8);
    level.colors = 4;
    level.moves = 20;
    level.goals = {{.type = GoalType::Collect, .target = "1", .count = 30},
                   {.type = GoalType::Collect, .target = "3", .count = 30}};
    return level;
}

Level sameGamePreset() {
    Level level = blankLevel(Mode::Blast, 15, 15);
    level.rules.specials = level.rules.refill = level.rules.shuffle = false;
    level.rules.closeColumns = true;
    level.rules.scoring = Scoring::SameGame;
    level.goals = {{.type = GoalType::Clear, .target = kAllTiles}};
    return level;
}

Level battlePreset() {
    Level level = blankLevel(Mode::Battle, 7, 5);
    level.battle = starterBattle(7);
    return level;
}

Level linkPreset() {
    Level level = blankLevel(Mode::Link, 18, 8);
    level.colors = 36;
    return level;
}

}  // namespace

Level presetLevel(Preset preset) {
    switch (preset) {
    case Preset::Blast: return withSeed(blastPreset());
    case Preset::SameGame: return withSeed(sameGamePreset());
    case Preset::Battle: return withSeed(battlePreset());
    case Preset::Link: return withSeed(linkPreset());
    case Preset::Match3: break;
    }
    return withSeed(match3Preset());
}

Hero starterHero(int color) {
    constexpr std::array<const char*, limits::kColors> kNames{"Ember",  "Fern",  "Brook", "Sol",
                                                              "Vesper", "Rusty", "Frost", "Petal"};
    constexpr std::array<const char*, limits::kColors> kFaces{"warrior", "ranger", "knight", "cleric",
                                                              "mage",    "monk",   "rogue",  "bard"};
    constexpr std::array<const char*, limits::kColors> kSkills{"Cleave", "Venom",  "Bulwark", "Mend",
                                                               "Storm",  "Sunder", "Strike",  "Rally"};
    const std::size_t index = (color - 1) % kNames.size();
    return {.name = kNames[index],
            .color = color,
            .health = 900,
            .skill = stockSkill(kSkills[index]),
            .picture = kFaces[index]};
}

Enemy starterEnemy(int variety) {
    struct Kind {
        const char* name;
        int color, width, health, attack, turns;
        const char* skill = nullptr;
    };
    constexpr std::array<Kind, kStarterEnemies> kKinds{{{"Wolf", 1, 2, 300, 110, 2},
                                                        {"Slime", 2, 2, 320, 80, 3},
                                                        {"Ghost", 3, 2, 360, 100, 3},
                                                        {"Skeleton", 4, 2, 400, 110, 3},
                                                        {"Bat", 5, 2, 220, 90, 2},
                                                        {"Mushroom", 1, 2, 420, 70, 4, "Spores"},
                                                        {"Spider", 5, 3, 450, 130, 3, "Venom"},
                                                        {"Golem", 4, 3, 900, 180, 5, "Harden"},
                                                        {"Ogre", 2, 4, 1'200, 240, 4, "Cleave"},
                                                        {"Dragon", 1, 5, 2'000, 320, 4, "Inferno"}}};
    const Kind& kind = kKinds[variety % kStarterEnemies];
    Enemy enemy;
    enemy.name = kind.name;
    enemy.color = kind.color;
    enemy.width = kind.width;
    enemy.health = kind.health;
    enemy.attack = kind.attack;
    enemy.turns = kind.turns;
    if (kind.skill != nullptr) enemy.skill = stockSkill(kind.skill);
    return enemy;
}

Battle starterBattle(int columns) {
    Battle battle;
    for (int color = 1; color <= limits::kHeroes; ++color) battle.heroes.push_back(starterHero(color));
    Wave wave;
    const auto stand = [&](int variety, Line line, int column, int width) {
        Enemy enemy = starterEnemy(variety);
        enemy.line = line;
        enemy.column = column;
        enemy.width = width;
        wave.enemies.push_back(enemy);
    };
    if (columns >= 6) {
        stand(1, Line::Near, 0, 3);
        stand(0, Line::Near, columns - 3, 3);
    }
    const int width = std::clamp(columns, limits::kEnemyMinWidth, 3);
    stand(2, Line::Middle, std::max(0, (columns - width) / 2), width);
    battle.waves.push_back(std::move(wave));
    return battle;
}

}  // namespace mw
