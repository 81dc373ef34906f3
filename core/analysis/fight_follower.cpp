#include "core/analysis/fight_follower.h"

#include <cmath>

#include "core/analysis/sums.h"

namespace mw {

FightFollower::FightFollower(const Engine& game, Course& course)
    : game_(game), combat_(std::visit([](const auto& now) { return now.combat; }, game.position())), course_(course) {}

void FightFollower::begin(Moment now) {
    if (combat_ == nullptr) return;
    const std::vector<Wave>& waves = game_.level().battle.waves;
    course_.heroes.resize(combat_->side(true).count);
    course_.enemyDamage.resize(waves.size());
    for (std::size_t wave = 0; wave < waves.size(); ++wave)
        course_.enemyDamage[wave].resize(waves[wave].enemies.size());
    ledger_ = {};
    wave_ = combat_->wave();
    living_ = neverFell_ = (1U << combat_->side(true).count) - 1;
    played(now);
}

void FightFollower::played(Moment now) {
    if (combat_ == nullptr) return;
    const Combat::Ledger& ledger = combat_->ledger();
    for (int color = 0; color < limits::kColors; ++color)
        if (const std::int64_t damage = ledger.tiles[color] - ledger_.tiles[color]; damage > 0)
            shareTiles(color + 1, damage);
    for (std::size_t hero = 0; hero < course_.heroes.size(); ++hero)
        course_.heroes[hero].damage += ledger.heroes[hero] - ledger_.heroes[hero];
    for (int enemy = 0; enemy < limits::kEnemies && !course_.enemyDamage.empty(); ++enemy)
        if (std::vector<std::int64_t>& dealt = course_.enemyDamage[wave_]; enemy < std::ssize(dealt))
            dealt[enemy] += ledger.enemies[enemy] - ledger_.enemies[enemy];
    ledger_ = ledger;
    wave_ = combat_->wave();
    living_ = combat_->side(true).living;
    forEachBit(neverFell_ & ~living_, [&](int hero) {
        Course::HeroCount& count = course_.heroes[hero];
        ++count.falls;
        count.fallMoves += game_.tally().movesPlayed;
        if (!count.firstFall) count.firstFall = now;
    });
    neverFell_ &= living_;
}

void FightFollower::shareTiles(int color, std::int64_t damage) {
    const std::vector<Hero>& heroes = game_.level().battle.heroes;
    const auto attackOf = [&](int hero) { return heroes[hero].color == color ? heroes[hero].attack : 0; };
    std::int64_t attack = 0;
    forEachBit(living_, [&](int hero) { attack += attackOf(hero); });
    // Each takes its share of what is left, so that rounding loses nothing.
    forEachBit(living_, [&](int hero) {
        if (attackOf(hero) == 0) return;
        const std::int64_t taken = std::llround(static_cast<double>(damage) * ratio(attackOf(hero), attack));
        course_.heroes[hero].damage += taken;
        damage -= taken;
        attack -= attackOf(hero);
    });
}

}  // namespace mw
