#pragma once

#include <array>
#include <cstdint>

#include "core/base/random.h"
#include "core/rules/cell_set.h"

namespace mw {

/// By plane and by colour less 1: all the bits if that colour is in that plane.
constexpr auto kInPlane = [] {
    std::array<std::array<std::uint64_t, 8>, 3> masks{};
    for (unsigned plane = 0; plane < masks.size(); ++plane)
        for (unsigned code = 0; code < masks[plane].size(); ++code) masks[plane][code] -= code >> plane & 1U;
    return masks;
}();

/// Up to eight colours as three bit planes, so that one shift compares or moves the whole board.
template <class Cells>
struct ColorPlanes {
    Cells tiles;  ///< The cells that hold a coloured tile. The planes are clear elsewhere.
    std::array<Cells, 3> planes;

    /// The colour of a tile.
    MW_INLINE int at(int cell) const {
        return 1 + int{planes[0].has(cell)} + 2 * int{planes[1].has(cell)} + 4 * int{planes[2].has(cell)};
    }

    MW_INLINE Cells of(int color) const {
        const int bits = color - 1;
        return tiles - (planes[0].flippedIf((bits & 1) != 0) | planes[1].flippedIf((bits & 2) != 0) |
                        planes[2].flippedIf((bits & 4) != 0));
    }

    /// Puts a tile on a cell that holds none.
    MW_INLINE void put(int cell, int color) {
        tiles.add(cell);
        MW_UNROLL for (int plane = 0; plane < 3; ++plane) planes[plane].addIf(cell, ((color - 1) >> plane & 1) != 0);
    }

    /// Puts a tile on each of `cells`, in rising order, with the colour that `colorAt` gives for it.
    template <class ColorAt>
    MW_INLINE void fill(const Cells& cells, ColorAt colorAt) {
        tiles |= cells;
        for (int word = 0; word < Cells::kBits / 64; ++word) {
            std::array<std::uint64_t, 3> drawn{};
            for (std::uint64_t bits = cells.word(word); bits != 0; bits &= bits - 1) {
                const auto code = static_cast<unsigned>(colorAt(64 * word + std::countr_zero(bits)) - 1);
                MW_UNROLL for (int plane = 0; plane < 3; ++plane) drawn[plane] |=
                    bits & (0 - bits) & kInPlane[plane][code];
            }
            MW_UNROLL for (int plane = 0; plane < 3; ++plane) planes[plane].addWord(word, drawn[plane]);
        }
    }

    /// The same with `draw()` giving each colour less 1.
    template <class Draw>
    MW_INLINE void fillDrawn(Cells cells, Draw draw) {
        if constexpr (Cells::kBits != 128) {
            fill(cells, [&](int /*cell*/) { return 1 + draw(); });
        } else {
            // One loop for both words has one end to mispredict.
            tiles |= cells;
            // GCC would clear a whole array with a string instruction, which costs as much as the loop.
            const Cells none;
            std::array<Cells, 8> of{none, planes[0], planes[1], none, planes[2], none, none, none};
            while (cells.any()) of[draw()] |= cells.takeFirst();
            planes = {of[1] | of[3] | of[5] | of[7], of[2] | of[3] | of[6] | of[7], of[4] | of[5] | of[6] | of[7]};
        }
    }

    /// The same as `fill`, sorting each word's cells by colour first, which pays for many. Colour 0 is no tile.
    template <class ColorAt>
    MW_INLINE void fillMany(const Cells& cells, ColorAt colorAt) {
        for (int word = 0; word < Cells::kBits / 64; ++word) {
            std::array<std::uint64_t, 9> of{};
            for (std::uint64_t bits = cells.word(word); bits != 0; bits &= bits - 1)
                of[colorAt(64 * word + std::countr_zero(bits))] |= bits & (0 - bits);
            tiles.addWord(word, cells.word(word) - of[0]);
            planes[0].addWord(word, of[2] | of[4] | of[6] | of[8]);
            planes[1].addWord(word, of[3] | of[4] | of[7] | of[8]);
            planes[2].addWord(word, of[5] | of[6] | of[7] | of[8]);
        }
    }

    MW_INLINE void erase(int cell) {
        tiles.remove(cell);
        MW_UNROLL for (Cells& plane : planes) plane.remove(cell);
    }

    MW_INLINE void erase(const Cells& cells) {
        tiles -= cells;
        MW_UNROLL for (Cells& plane : planes) plane -= cells;
    }

    /// Moves the tiles on `moving` as `shift` moves a set, onto cells that are free or moving too.
    template <class Shift>
    MW_INLINE void move(const Cells& moving, Shift shift, int /*offset*/) {
        tiles = (tiles - moving) | shift(tiles & moving);
        MW_UNROLL for (Cells& plane : planes) plane = (plane - moving) | shift(plane & moving);
    }

    template <class Shift>
    MW_INLINE ColorPlanes shifted(Shift shift) const {
        return {shift(tiles), {shift(planes[0]), shift(planes[1]), shift(planes[2])}};
    }

    /// The cells where both hold a tile of one colour.
    MW_INLINE Cells sameAs(const ColorPlanes& other) const {
        return (tiles & other.tiles) -
               ((planes[0] ^ other.planes[0]) | (planes[1] ^ other.planes[1]) | (planes[2] ^ other.planes[2]));
    }

    std::uint64_t hash() const {
        std::uint64_t value = 0;
        for (int word = 0; word < Cells::kBits / 64; ++word)
            value = Random::mix(value + tiles.word(word)) ^ Random::mix(planes[0].word(word) + 1) ^
                    Random::mix(Random::mix(planes[1].word(word)) + planes[2].word(word) + 2);
        return value;
    }
};

/// Which tiles have the colour of a neighbour: the base of every run, group and swap.
template <class Cells>
struct Bonds {
    MW_INLINE Bonds(const ColorPlanes<Cells>& colors, int stride)
        : up(colors.sameAs(colors.shifted([](const Cells& set) { return set.down(); }))),
          right(colors.sameAs(colors.shifted([&](const Cells& set) { return set.left(stride); }))) {}

    /// The tiles that have any such neighbour.
    MW_INLINE Cells tiles(int stride) const { return up | up.up() | right | right.right(stride); }

    Cells up;     ///< The tile above is alike.
    Cells right;  ///< The tile in the next lane is alike.
};

/// The same interface over a number for each cell. Link has 64 kinds, and compares single tiles, never neighbours.
template <class Cells>
struct KindTable {
    Cells tiles;
    std::array<std::uint16_t, Cells::kBits> kinds{};

    int at(int cell) const { return kinds[cell]; }

    Cells of(int kind) const {
        Cells found;
        tiles.forEach([&](int cell) { found.addIf(cell, kinds[cell] == kind); });
        return found;
    }

    void put(int cell, int kind) {
        tiles.add(cell);
        kinds[cell] = static_cast<std::uint16_t>(kind);
    }

    template <class KindAt>
    void fill(const Cells& cells, KindAt kindAt) {
        cells.forEach([&](int cell) { put(cell, kindAt(cell)); });
    }

    template <class Draw>
    void fillDrawn(const Cells& cells, Draw draw) {
        fill(cells, [&](int /*cell*/) { return 1 + draw(); });
    }
    void erase(int cell) { tiles.remove(cell); }
    void erase(const Cells& cells) { tiles -= cells; }

    template <class Shift>
    void move(const Cells& moving, Shift shift, int offset) {
        const Cells moved = tiles & moving;
        moved.forEach([&](int cell) { kinds[cell + offset] = kinds[cell]; });
        tiles = (tiles - moving) | shift(moved);
    }

    std::uint64_t hash() const {
        std::uint64_t value = 0;
        tiles.forEach(
            [&](int cell) { value += Random::mix((static_cast<std::uint64_t>(cell + 1) << 16) + kinds[cell]); });
        return value;
    }
};

}  // namespace mw
