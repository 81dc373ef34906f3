#pragma once

#include <array>
#include <bit>
#include <cstdint>

// What cell sets are made of. Every compiler extension of the core is in here, with a plain version beside it.
#if defined(__GNUC__)
#define MW_INLINE __attribute__((always_inline)) inline
#define MW_INLINE_LAMBDA __attribute__((always_inline))
#define MW_OUTLINE __attribute__((noinline))
#define MW_UNROLL _Pragma("GCC unroll 9")
#else
#define MW_INLINE inline
#define MW_INLINE_LAMBDA
#define MW_OUTLINE
#define MW_UNROLL
#endif

namespace mw {

#if defined(__GNUC__) && !defined(MATCHWRIGHT_PLAIN_WORDS)
/// Two words in one register, which every x86-64 and ARM64 processor has.
using WordPair = std::uint64_t __attribute__((vector_size(16)));
constexpr bool kHasWordPairs = true;
#else
using WordPair = std::uint64_t;
constexpr bool kHasWordPairs = false;
#endif

/// In each byte, how many bits of that byte are set.
template <class Word>
MW_INLINE constexpr Word bitsPerByte(Word word) {
    word -= (word >> 1) & 0x5555555555555555;
    word = (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333);
    return (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f;
}

constexpr std::uint64_t kEveryByte = 0x0101010101010101;

/// Plain x86-64 has no instruction for this, and there std::popcount is a library call.
MW_INLINE constexpr int countBits(std::uint64_t word) {
    return static_cast<int>((bitsPerByte(word) * kEveryByte) >> 56);
}

/// The position of the set bit that has `rank` set bits below it. No branch, since `rank` is usually random.
inline int nthBit(std::uint64_t word, std::uint64_t perByte, int rank) {
    static constexpr auto kInByte = [] {
        std::array<std::array<std::uint8_t, 8>, 256> table{};
        for (unsigned byte = 0; byte < 256; ++byte)
            for (unsigned bits = byte, found = 0; bits != 0; bits &= bits - 1)
                table[byte][found++] = static_cast<std::uint8_t>(std::countr_zero(bits));
        return table;
    }();
    constexpr std::uint64_t kHighBits = kEveryByte << 7;
    const std::uint64_t upTo = perByte * kEveryByte;
    // A byte's high bit survives the subtraction where the running total is at most `rank`.
    const std::uint64_t passed = (((static_cast<std::uint64_t>(rank) * kEveryByte) | kHighBits) - upTo) & kHighBits;
    const int shift = static_cast<int>(((passed >> 7) * kEveryByte) >> 56) * 8;
    return shift + kInByte[(word >> shift) & 0xff][rank - static_cast<int>(((upTo << 8) >> shift) & 0xff)];
}

inline int nthBit(std::uint64_t word, int rank) {
    return nthBit(word, bitsPerByte(word), rank);
}

/// The position in two words of the set bit whose rank `choose` gives, when told how many there are.
template <class Choose>
MW_INLINE int pickBit(std::uint64_t low, std::uint64_t high, Choose choose) {
    const std::uint64_t lowBytes = bitsPerByte(low);
    const std::uint64_t highBytes = bitsPerByte(high);
    const auto inLow = static_cast<int>((lowBytes * kEveryByte) >> 56);
    const int rank = choose(static_cast<int>(((lowBytes + highBytes) * kEveryByte) >> 56));
    const std::uint64_t isHigh = 0 - std::uint64_t{rank >= inLow};
    const auto either = [&](std::uint64_t first, std::uint64_t second) { return first ^ ((first ^ second) & isHigh); };
    return static_cast<int>(64 & isHigh) +
           nthBit(either(low, high), either(lowBytes, highBytes), rank - static_cast<int>(inLow & isHigh));
}

}  // namespace mw
