// Only baseDamage comes from the engine. The test Damage.FollowsThePowerOfTheRatio holds it to floating point.
#include "core/modes/battle/damage.h"

#include "tests/reference/fight.h"

namespace mw::naive {
namespace {

/// Damage on its way is kept in 256ths.
constexpr std::int64_t kWhole = 256;

std::int64_t percentOf(std::int64_t amount, int percent) {
    return std::min(amount * percent / 100, limits::kCount * kWhole);
}

bool beats(int striker, int target) {
    return std::set<std::pair<int, int>>{{1, 2}, {2, 3}, {3, 1}, {4, 5}, {5, 4}}.contains({striker, target});
}

bool isWeakAgainst(int striker, int target) {
    return striker == 4 || striker == 5 ? target == striker : beats(/*striker=*/target, /*target=*/striker);
}

}  // namespace

std::int64_t Fight::Unit::changed(int stat, EffectType up, EffectType down) const {
    const auto amountOf = [&](EffectType type) { return effects.contains(type) ? effects.at(type).amount : 0; };
    const std::int64_t percent = std::max(1, 100 + amountOf(up) - amountOf(down));
    return std::max<std::int64_t>(1, stat * percent / 100);
}

int Fight::tileDamage(int color, const Unit& target, int sharers) {
    std::int64_t attack = 0;
    for (const int index : living(heroes_))
        if (heroes_[index].stats->color == color) attack += heroes_[index].attack();
    if (attack == 0) state_.note("tile without a hero");
    const std::int64_t base =
        attack == 0 ? 0 : baseDamage(battle_.tileDamage, attack, target.defense(), battle_.exponent);
    return land(percentOf(base, 100 + battle_.cascadeBonus * (state_.turn.round - 1)) / sharers, color,
                target.stats->color);
}

/// A blow is worth three tiles.
int Fight::blow(const Unit& striker, const Unit& target, int percent) {
    const std::int64_t base = baseDamage(battle_.tileDamage, striker.attack(), target.defense(), battle_.exponent);
    return land(percentOf(base, 3 * percent), striker.stats->color, target.stats->color);
}

/// The colour wheel, the variance and the rounding.
int Fight::land(std::int64_t amount, int strikerColor, int targetColor) {
    if (beats(strikerColor, targetColor)) {
        state_.note("double damage");
        amount *= 2;
    } else if (isWeakAgainst(strikerColor, targetColor)) {
        state_.note("half damage");
        amount /= 2;
    }
    if (battle_.variance > 0)
        amount = percentOf(amount, 100 - battle_.variance + random_.below(2 * battle_.variance + 1));
    return static_cast<int>(std::clamp<std::int64_t>((amount + kWhole / 2) / kWhole, 1, limits::kCount));
}

}  // namespace mw::naive
