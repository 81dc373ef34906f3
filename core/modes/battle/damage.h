#pragma once

#include <cstdint>

namespace mw {

/// Damage on its way is kept in 256ths, and rounded once, when it lands.
constexpr int kDamageBits = 8;

/// `tileDamage · (attack / defense)^(exponent / 100)` in 256ths, at most limits::kCount. Both stats are at least 1.
std::int64_t baseDamage(int tileDamage, std::int64_t attack, std::int64_t defense, int exponent);

/// `percent` percent of an amount in 256ths, again at most limits::kCount.
std::int64_t scaleDamage(std::int64_t damage, int percent);

/// 1 where colour `striker` deals double to colour `target`, -1 where it deals half, and otherwise 0.
int advantageOf(int striker, int target);

}  // namespace mw
