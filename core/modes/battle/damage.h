#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/model/limits.h"

namespace mw {

/// Damage on its way is kept in 256ths, and rounded once, when it lands.
constexpr int kDamageBits = 8;
constexpr std::int64_t kMostDamage = std::int64_t{limits::kCount} << kDamageBits;

/// `tileDamage · (attack / defense)^(exponent / 100)` in 256ths, at most limits::kCount. Both stats are at least 1.
std::int64_t baseDamage(int tileDamage, std::int64_t attack, std::int64_t defense, int exponent);

/// `percent` percent of an amount in 256ths, again at most limits::kCount.
constexpr std::int64_t scaleDamage(std::int64_t damage, int percent) {
    return std::min(static_cast<std::int64_t>(static_cast<std::uint64_t>(damage * percent) / 100), kMostDamage);
}

/// 1 where colour `striker` deals double to colour `target`, -1 where it deals half, and otherwise 0.
inline int advantageOf(int striker, int target) {
    static constexpr std::array<std::array<int, limits::kColors + 1>, limits::kColors + 1> kWheel{
        {{}, {0, 0, 1, -1}, {0, -1, 0, 1}, {0, 1, -1, 0}, {0, 0, 0, 0, -1, 1}, {0, 0, 0, 0, 1, -1}}};
    return kWheel[striker][target];
}

}  // namespace mw
