#include "app/document/kept_fighters.h"

#include <QSettings>

#include "core/formats/level_json.h"

namespace mw {
namespace {

constexpr const char* kFightersKey = "fighters";

QString fighterKey(const std::string& name, bool isHero) {
    return (isHero ? "hero:" : "enemy:") + QString::fromStdString(name);
}

/// Each is stored as a small level file, which every later release can read. No battle removes the entry.
void storeFighter(const QString& key, const std::optional<Battle>& battle) {
    QSettings settings;
    QVariantMap kept = settings.value(kFightersKey).toMap();
    if (battle) {
        Level level = blankLevel(Mode::Battle, 1, 1);
        level.battle = *battle;
        kept[key] = QByteArray::fromStdString(writeLevel(level));
    } else {
        kept.remove(key);
    }
    settings.setValue(kFightersKey, kept);
}

}  // namespace

void KeptFighters::keep(const Hero& hero) {
    storeFighter(fighterKey(hero.name, true), Battle{.heroes = {hero}});
    load();
}

void KeptFighters::keep(const Enemy& enemy) {
    storeFighter(fighterKey(enemy.name, false), Battle{.waves = {Wave{.enemies = {enemy}}}});
    load();
}

void KeptFighters::drop(const std::string& name, bool isHero) {
    storeFighter(fighterKey(name, isHero), std::nullopt);
    load();
}

void KeptFighters::load() {
    heroes_.clear();
    enemies_.clear();
    const QVariantMap kept = QSettings().value(kFightersKey).toMap();
    for (const QVariant& file : kept) {
        const Result<LoadedLevel> loaded = readLevel(file.toByteArray().toStdString());
        if (!loaded) continue;
        const Battle& battle = loaded->level.battle;
        heroes_.insert(heroes_.end(), battle.heroes.begin(), battle.heroes.end());
        for (const Wave& wave : battle.waves) enemies_.insert(enemies_.end(), wave.enemies.begin(), wave.enemies.end());
    }
}

}  // namespace mw
