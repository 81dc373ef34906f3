#pragma once

#include <array>
#include <bit>
#include <cstdint>

#if defined(__GNUC__)
#define MW_INLINE __attribute__((always_inline)) inline
#define MW_OUTLINE __attribute__((noinline))
#define MW_UNROLL _Pragma("GCC unroll 4")
#else
#define MW_INLINE inline
#define MW_OUTLINE
#define MW_UNROLL
#endif

namespace mw {

/// In each byte, how many bits of that byte are set.
constexpr std::uint64_t bitsPerByte(std::uint64_t word) {
    word -= (word >> 1) & 0x5555555555555555;
    word = (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333);
    return (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f;
}

constexpr std::uint64_t kEveryByte = 0x0101010101010101;

/// Plain x86-64 has no instruction for this, and there std::popcount is a library call.
constexpr int countBits(std::uint64_t word) {
    return static_cast<int>((bitsPerByte(word) * kEveryByte) >> 56);
}

/// The position of the set bit that has `rank` set bits below it. No branch, since `rank` is usually random.
inline int nthBit(std::uint64_t word, int rank) {
    static constexpr auto kInByte = [] {
        std::array<std::array<std::uint8_t, 8>, 256> table{};
        for (unsigned byte = 0; byte < 256; ++byte)
            for (unsigned bits = byte, found = 0; bits != 0; bits &= bits - 1)
                table[byte][found++] = static_cast<std::uint8_t>(std::countr_zero(bits));
        return table;
    }();
    constexpr std::uint64_t kHighBits = kEveryByte << 7;
    const std::uint64_t upTo = bitsPerByte(word) * kEveryByte;
    // A byte's high bit survives the subtraction where the running total is at most `rank`.
    const std::uint64_t passed = (((static_cast<std::uint64_t>(rank) * kEveryByte) | kHighBits) - upTo) & kHighBits;
    const int shift = static_cast<int>(((passed >> 7) * kEveryByte) >> 56) * 8;
    return shift + kInByte[(word >> shift) & 0xff][rank - static_cast<int>(((upTo << 8) >> shift) & 0xff)];
}

/// A set of cells, one bit each, laid out by Geometry: lane after lane, each from the bottom up, with a guard bit on
/// top that is never a cell. A `Stride` other than 0 fixes the bits per lane, so that no lane straddles two words.
template <int Words, int Stride = 0>
class CellSet {
public:
    static constexpr int kBits = 64 * Words;
    static constexpr int kStride = Stride;

    static MW_INLINE CellSet of(int cell) {
        // Comparing every word keeps the set in registers, where an indexed store would not.
        return make([&](int word) { return std::uint64_t{word == (cell >> 6)} << (cell & 63); });
    }

    MW_INLINE bool has(int cell) const { return ((words_[wordOf(cell)] >> (cell & 63)) & 1) != 0; }
    MW_INLINE void add(int cell) { words_[wordOf(cell)] |= std::uint64_t{1} << (cell & 63); }
    MW_INLINE void remove(int cell) { words_[wordOf(cell)] &= ~(std::uint64_t{1} << (cell & 63)); }
    MW_INLINE void addIf(int cell, bool wanted) { words_[wordOf(cell)] |= std::uint64_t{wanted} << (cell & 63); }

    MW_INLINE bool any() const {
        std::uint64_t all = 0;
        MW_UNROLL for (const std::uint64_t word : words_) all |= word;
        return all != 0;
    }
    MW_INLINE bool none() const { return !any(); }

    MW_INLINE int count() const {
        int total = 0;
        MW_UNROLL for (const std::uint64_t word : words_) total += countBits(word);
        return total;
    }

    /// The lowest cell of a set that is not empty.
    MW_INLINE int first() const {
        int word = 0;
        while (word < Words - 1 && words_[word] == 0) ++word;
        return 64 * word + std::countr_zero(words_[word]);
    }

    /// The cell whose rank `choose` gives, when told how many there are. The set is not empty.
    template <class Choose>
    MW_INLINE int pick(Choose choose) const {
        std::array<int, Words + 1> before{};
        MW_UNROLL for (int word = 0; word < Words; ++word) before[word + 1] = before[word] + countBits(words_[word]);
        const int rank = choose(before[Words]);
        int found = 0;
        MW_UNROLL for (int word = 1; word < Words; ++word) found += before[word] <= rank;
        return 64 * found + nthBit(words_[found], rank - before[found]);
    }

    /// Visits the cells in rising order. `visit` may change the set; it sees each word as it was on reaching it.
    template <class Visit>
    MW_INLINE void forEach(Visit visit) const {
        for (int word = 0; word < Words; ++word)
            for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1)
                visit(64 * word + std::countr_zero(bits));
    }

    MW_INLINE std::uint64_t word(int index) const { return words_[index]; }
    MW_INLINE void addWord(int index, std::uint64_t bits) { words_[index] |= bits; }

    friend MW_INLINE CellSet operator&(const CellSet& a, const CellSet& b) {
        return make([&](int word) { return a.words_[word] & b.words_[word]; });
    }
    friend MW_INLINE CellSet operator|(const CellSet& a, const CellSet& b) {
        return make([&](int word) { return a.words_[word] | b.words_[word]; });
    }
    friend MW_INLINE CellSet operator^(const CellSet& a, const CellSet& b) {
        return make([&](int word) { return a.words_[word] ^ b.words_[word]; });
    }
    /// The cells of `a` that are not in `b`.
    friend MW_INLINE CellSet operator-(const CellSet& a, const CellSet& b) {
        return make([&](int word) { return a.words_[word] & ~b.words_[word]; });
    }
    MW_INLINE CellSet& operator&=(const CellSet& other) { return *this = *this & other; }
    MW_INLINE CellSet& operator|=(const CellSet& other) { return *this = *this | other; }
    MW_INLINE CellSet& operator-=(const CellSet& other) { return *this = *this - other; }
    friend MW_INLINE bool operator==(const CellSet& a, const CellSet& b) { return (a ^ b).none(); }

    /// Every bit turned over if `wanted`, guards included.
    MW_INLINE CellSet flippedIf(bool wanted) const {
        return make([&](int word) { return words_[word] ^ (0 - std::uint64_t{wanted}); });
    }

    /// Each cell moved by one. With a fixed stride, a bit that crosses words would come from or land on a guard.
    MW_INLINE CellSet up() const {
        return Stride == 0 ? raised(1) : make([&](int word) { return words_[word] << 1; });
    }
    MW_INLINE CellSet down() const {
        return Stride == 0 ? lowered(1) : make([&](int word) { return words_[word] >> 1; });
    }
    MW_INLINE CellSet right(int stride) const { return raised(Stride == 0 ? stride : Stride); }
    MW_INLINE CellSet left(int stride) const { return lowered(Stride == 0 ? stride : Stride); }

    /// The sum of two sets as long numbers. A carry runs up a stretch of cells at once, and a guard ends it.
    MW_INLINE CellSet plus(const CellSet& other) const {
        std::uint64_t carry = 0;
        return make([&](int word) {
            const std::uint64_t partial = words_[word] + other.words_[word];
            const std::uint64_t sum = partial + carry;
            if constexpr (Stride == 0) carry = std::uint64_t{partial < words_[word]} | std::uint64_t{sum < partial};
            return sum;
        });
    }

private:
    static constexpr int wordOf(int cell) { return Words == 1 ? 0 : cell >> 6; }

    template <class WordAt>
    static MW_INLINE CellSet make(WordAt wordAt) {
        CellSet set;
        MW_UNROLL for (int word = 0; word < Words; ++word) set.words_[word] = wordAt(word);
        return set;
    }

    MW_INLINE CellSet raised(int bits) const {
        return make(
            [&](int word) { return (words_[word] << bits) | (word > 0 ? words_[word - 1] >> (64 - bits) : 0); });
    }
    MW_INLINE CellSet lowered(int bits) const {
        return make([&](int word) {
            return (words_[word] >> bits) | (word + 1 < Words ? words_[word + 1] << (64 - bits) : 0);
        });
    }

    std::array<std::uint64_t, Words> words_{};
};

using Cells64 = CellSet<1>;
using Cells128 = CellSet<2>;
using Cells256 = CellSet<4, 16>;
using Cells512 = CellSet<8>;
using CellsFull = CellSet<17>;

}  // namespace mw
