#pragma once

#include "core/rules/words.h"

namespace mw {

/// A set of cells, one bit each, laid out by Geometry: lane after lane, each from the bottom up, with a guard bit on
/// top that is never a cell. A `Stride` other than 0 fixes the bits per lane, so that no lane straddles two words.
template <int Words, int Stride = 0>
class CellSet {
    static constexpr bool kPaired = kHasWordPairs && Words > 1;
    static constexpr int kChunks = kPaired ? Words / 2 : Words;
    static_assert(Words == 1 || Words % 2 == 0);

public:
    static constexpr int kBits = 64 * Words;
    static constexpr int kStride = Stride;

    static MW_INLINE CellSet of(int cell) {
        // Comparing every word keeps the set in registers, where an indexed store would not.
        return ofWords([&](int index) { return std::uint64_t{index == (cell >> 6)} << (cell & 63); });
    }

    /// Calls `wordAt(index)` for each word in rising order.
    template <class WordAt>
    static MW_INLINE CellSet ofWords(WordAt wordAt) {
        return make([&](int chunk) {
            if constexpr (kPaired)
                return Chunk{wordAt(2 * chunk), wordAt(2 * chunk + 1)};
            else
                return wordAt(chunk);
        });
    }

    MW_INLINE std::uint64_t word(int index) const {
        if constexpr (kPaired)
            return chunks_[index >> 1][index & 1];
        else
            return chunks_[index];
    }

    MW_INLINE bool has(int cell) const { return ((word(wordOf(cell)) >> (cell & 63)) & 1) != 0; }
    MW_INLINE void add(int cell) { addWord(wordOf(cell), std::uint64_t{1} << (cell & 63)); }
    MW_INLINE void addIf(int cell, bool wanted) { addWord(wordOf(cell), std::uint64_t{wanted} << (cell & 63)); }
    MW_INLINE void addWord(int index, std::uint64_t bits) { chunks_[chunkOf(index)] |= inChunk(index, bits); }
    MW_INLINE void remove(int cell) {
        chunks_[chunkOf(wordOf(cell))] &= ~inChunk(wordOf(cell), std::uint64_t{1} << (cell & 63));
    }

    MW_INLINE bool any() const {
        Chunk all{};
        MW_UNROLL for (const Chunk chunk : chunks_) all |= chunk;
        if constexpr (kPaired)
            return (all[0] | all[1]) != 0;
        else
            return all != 0;
    }
    MW_INLINE bool none() const { return !any(); }

    MW_INLINE int count() const {
        if constexpr (kPaired) {
            Chunk bytes{};
            MW_UNROLL for (const Chunk chunk : chunks_) bytes += bitsPerByte(chunk);
            // A byte holds at most 8 from each word, and the total needs 16 bits.
            constexpr std::uint64_t kLowBytes = 0x00ff00ff00ff00ff;
            const std::uint64_t both = bytes[0] + bytes[1];
            return static_cast<int>((((both & kLowBytes) + (both >> 8 & kLowBytes)) * 0x0001000100010001) >> 48);
        } else {
            int total = 0;
            MW_UNROLL for (const Chunk chunk : chunks_) total += countBits(chunk);
            return total;
        }
    }

    /// For a set of two cells at most.
    MW_INLINE bool holdsOneOfTwo() const {
        std::uint64_t folded = 0;
        MW_UNROLL for (int index = 0; index < Words; ++index) folded ^= word(index);
        return (folded ^ (folded - 1)) > folded - 1;
    }

    /// The lowest cell of a set that is not empty.
    MW_INLINE int first() const {
        if constexpr (Words == 2) {
            const std::uint64_t isHigh = 0 - std::uint64_t{word(0) == 0};
            return static_cast<int>(64 & isHigh) + std::countr_zero(word(0) | (word(1) & isHigh));
        }
        int index = 0;
        while (index < Words - 1 && word(index) == 0) ++index;
        return 64 * index + std::countr_zero(word(index));
    }

    /// The cell whose rank `choose` gives, when told how many there are. The set is not empty.
    template <class Choose>
    MW_INLINE int pick(Choose choose) const {
        if constexpr (Words == 2) return pickBit(word(0), word(1), choose);
        const CellSet bytes = make([&](int chunk) { return bitsPerByte(chunks_[chunk]); });
        std::array<int, Words + 1> before{};
        MW_UNROLL for (int index = 0; index < Words; ++index) {
            before[index + 1] = before[index] + static_cast<int>((bytes.word(index) * kEveryByte) >> 56);
        }
        const int rank = choose(before[Words]);
        int found = 0;
        MW_UNROLL for (int index = 1; index < Words; ++index) found += before[index] <= rank;
        return 64 * found + nthBit(word(found), bytes.word(found), rank - before[found]);
    }

    /// Takes the lowest cell out, and gives it as a set.
    MW_INLINE CellSet takeFirst() {
        std::uint64_t isFound = 0;
        const CellSet lowest = ofWords([&](int index) {
            const std::uint64_t bit = word(index) & (0 - word(index)) & ~isFound;
            isFound |= 0 - std::uint64_t{bit != 0};
            return bit;
        });
        *this = *this ^ lowest;
        return lowest;
    }

    /// Visits the cells in rising order. `visit` may change the set, but cannot count on seeing the change.
    template <class Visit>
    MW_INLINE void forEach(Visit visit) const {
        if constexpr (Words == 2) {
            // One loop for both words has one end to mispredict.
            for (std::uint64_t low = word(0), high = word(1); (low | high) != 0; low &= low - 1) {
                const std::uint64_t isHigh = 0 - std::uint64_t{low == 0};
                visit(static_cast<int>(64 & isHigh) + std::countr_zero(low | (high & isHigh)));
                high &= high + isHigh;
            }
        } else {
            for (int index = 0; index < Words; ++index)
                for (std::uint64_t bits = word(index); bits != 0; bits &= bits - 1)
                    visit(64 * index + std::countr_zero(bits));
        }
    }

    friend MW_INLINE CellSet operator&(const CellSet& a, const CellSet& b) {
        return make([&](int chunk) { return a.chunks_[chunk] & b.chunks_[chunk]; });
    }
    friend MW_INLINE CellSet operator|(const CellSet& a, const CellSet& b) {
        return make([&](int chunk) { return a.chunks_[chunk] | b.chunks_[chunk]; });
    }
    friend MW_INLINE CellSet operator^(const CellSet& a, const CellSet& b) {
        return make([&](int chunk) { return a.chunks_[chunk] ^ b.chunks_[chunk]; });
    }
    /// The cells of `a` that are not in `b`.
    friend MW_INLINE CellSet operator-(const CellSet& a, const CellSet& b) {
        return make([&](int chunk) { return a.chunks_[chunk] & ~b.chunks_[chunk]; });
    }
    MW_INLINE CellSet& operator&=(const CellSet& other) { return *this = *this & other; }
    MW_INLINE CellSet& operator|=(const CellSet& other) { return *this = *this | other; }
    MW_INLINE CellSet& operator-=(const CellSet& other) { return *this = *this - other; }
    friend MW_INLINE bool operator==(const CellSet& a, const CellSet& b) { return (a ^ b).none(); }

    /// Every bit turned over if `wanted`, guards included.
    MW_INLINE CellSet flippedIf(bool wanted) const {
        return make([&](int chunk) { return chunks_[chunk] ^ (0 - std::uint64_t{wanted}); });
    }

    /// Each cell moved by one. With a fixed stride, a bit that crosses words would come from or land on a guard.
    MW_INLINE CellSet up() const {
        return Stride == 0 ? raised(1) : make([&](int chunk) { return chunks_[chunk] << 1; });
    }
    MW_INLINE CellSet down() const {
        return Stride == 0 ? lowered(1) : make([&](int chunk) { return chunks_[chunk] >> 1; });
    }
    MW_INLINE CellSet right(int stride) const { return raised(Stride == 0 ? stride : Stride); }
    MW_INLINE CellSet left(int stride) const { return lowered(Stride == 0 ? stride : Stride); }

    /// The sum of two sets as long numbers. A carry runs up a stretch of cells at once, and a guard ends it.
    MW_INLINE CellSet plus(const CellSet& other) const {
        // A guard is in neither set and every word has one, so a carry into a word never carries out of it.
        const CellSet sums = make([&](int chunk) { return chunks_[chunk] + other.chunks_[chunk]; });
        if constexpr (Stride != 0 || Words == 1) return sums;
        const CellSet carries = (*this & other) | ((*this | other) - sums);
        return make([&](int chunk) { return sums.chunks_[chunk] + (carries.before(chunk) >> 63); });
    }

private:
    template <bool Paired, class = void>
    struct ChunkOf {
        using Type = std::uint64_t;
    };
    template <class Unused>
    struct ChunkOf<true, Unused> {
        using Type = WordPair;
    };
    using Chunk = typename ChunkOf<kPaired>::Type;

    static constexpr int wordOf(int cell) { return Words == 1 ? 0 : cell >> 6; }
    static constexpr int chunkOf(int index) { return kPaired ? index >> 1 : index; }

    static MW_INLINE Chunk inChunk(int index, std::uint64_t bits) {
        if constexpr (kPaired) {
            const std::uint64_t high = bits & (0 - static_cast<std::uint64_t>(index & 1));
            return Chunk{bits ^ high, high};
        } else {
            return bits;
        }
    }

    template <class ChunkAt>
    static MW_INLINE CellSet make(ChunkAt chunkAt) {
        CellSet set;
        MW_UNROLL for (int chunk = 0; chunk < kChunks; ++chunk) set.chunks_[chunk] = chunkAt(chunk);
        return set;
    }

    /// For each word of a chunk, the word before it or after it.
    MW_INLINE Chunk before(int chunk) const {
        const Chunk previous = chunk > 0 ? chunks_[chunk - 1] : Chunk{};
        if constexpr (kPaired)
            return Chunk{previous[1], chunks_[chunk][0]};
        else
            return previous;
    }
    MW_INLINE Chunk after(int chunk) const {
        const Chunk next = chunk + 1 < kChunks ? chunks_[chunk + 1] : Chunk{};
        if constexpr (kPaired)
            return Chunk{chunks_[chunk][1], next[0]};
        else
            return next;
    }

    MW_INLINE CellSet raised(int bits) const {
        return make([&](int chunk) { return (chunks_[chunk] << bits) | (before(chunk) >> (64 - bits)); });
    }
    MW_INLINE CellSet lowered(int bits) const {
        return make([&](int chunk) { return (chunks_[chunk] >> bits) | (after(chunk) << (64 - bits)); });
    }

    Chunk chunks_[kChunks]{};  // As the argument of std::array, a vector type would lose its attribute.
};

using Cells64 = CellSet<1, 8>;
using Cells128 = CellSet<2>;
using Cells256 = CellSet<4, 16>;
using Cells512 = CellSet<8>;
using CellsFull = CellSet<18>;

}  // namespace mw
