#include "core/modes/battle/damage.h"

#include <algorithm>
#include <array>
#include <bit>

namespace mw {
namespace {

constexpr int kLogBits = 24;
constexpr int kMantissaBits = 31;  // A mantissa is below 2, so the product of two fits in 64 bits.

constexpr std::uint64_t squareRoot(std::uint64_t value) {
    std::uint64_t root = 0;
    for (std::uint64_t bit = std::uint64_t{1} << 31; bit != 0; bit >>= 1)
        if ((root + bit) * (root + bit) <= value) root += bit;
    return root;
}

/// 2^(1/2), 2^(1/4), 2^(1/8), ... as mantissas.
constexpr auto kRootsOfTwo = [] {
    std::array<std::uint64_t, kLogBits> roots{};
    std::uint64_t root = std::uint64_t{2} << kMantissaBits;
    for (std::uint64_t& entry : roots) entry = root = squareRoot(root << kMantissaBits);
    return roots;
}();

/// Squaring a mantissa doubles its logarithm, which brings that logarithm's next bit in front of the point.
std::int64_t log2Fixed(std::int64_t value) {
    auto mantissa = static_cast<std::uint64_t>(value);
    std::int64_t logarithm = 63 - std::countl_zero(mantissa);
    mantissa =
        logarithm <= kMantissaBits ? mantissa << (kMantissaBits - logarithm) : mantissa >> (logarithm - kMantissaBits);
    for (int bit = 0; bit < kLogBits; ++bit) {
        mantissa = (mantissa * mantissa) >> kMantissaBits;
        const std::uint64_t carry = mantissa >> (kMantissaBits + 1);
        mantissa >>= carry;
        logarithm = 2 * logarithm + static_cast<std::int64_t>(carry);
    }
    return logarithm;
}

}  // namespace

std::int64_t baseDamage(int tileDamage, std::int64_t attack, std::int64_t defense, int exponent) {
    const std::int64_t logarithm = (log2Fixed(attack) - log2Fixed(defense)) * exponent / 100;
    std::uint64_t mantissa = std::uint64_t{1} << kMantissaBits;
    for (int bit = 0; bit < kLogBits; ++bit)
        if ((logarithm >> (kLogBits - 1 - bit) & 1) != 0) mantissa = (mantissa * kRootsOfTwo[bit]) >> kMantissaBits;

    const std::uint64_t product = mantissa * static_cast<std::uint64_t>(tileDamage);
    const std::int64_t shift = kMantissaBits - kDamageBits - (logarithm >> kLogBits);
    if (product == 0 || shift >= 64) return 0;
    if (shift <= 0)
        return -shift >= 64 || product > static_cast<std::uint64_t>(kMostDamage) >> -shift
                   ? kMostDamage
                   : static_cast<std::int64_t>(product << -shift);
    const std::uint64_t rounded = ((product >> (shift - 1)) + 1) >> 1;
    return static_cast<std::int64_t>(std::min<std::uint64_t>(rounded, kMostDamage));
}

}  // namespace mw
