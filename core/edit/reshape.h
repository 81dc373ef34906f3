#pragma once

#include <cstdint>

#include "core/edit/fixtures.h"
#include "core/edit/paint.h"

namespace mw {

/// Which part of a board stays put along one axis when it is resized.
enum class Anchor : std::uint8_t { Start, Middle, End };

enum class Transform : std::uint8_t { FlipLeftRight, FlipTopBottom, RotateRight, RotateLeft };

constexpr Orientation orientationOf(Transform transform) {
    return {.leftRight = transform == Transform::FlipLeftRight || transform == Transform::RotateRight,
            .topBottom = transform == Transform::FlipTopBottom || transform == Transform::RotateLeft,
            .transposed = transform == Transform::RotateRight || transform == Transform::RotateLeft};
}

Board transformed(const Board& board, Transform transform);

// These carry the fixtures, the script, the enemies and the comments along. New cells hold `?`. Sizes stay from 1 to
// the limit.

Level remapped(const Level& level, int width, int height, const Mapping& mapping);
Level resized(const Level& level, int width, int height, Anchor horizontal = Anchor::Start,
              Anchor vertical = Anchor::Start);
Level withRowInserted(const Level& level, int before);
Level withColumnInserted(const Level& level, int before);
Level withoutRows(const Level& level, int first, int count = 1);
Level withoutColumns(const Level& level, int first, int count = 1);
Level transformed(const Level& level, Transform transform);

/// Lifts a region and puts each cell where `mapping` takes it, leaving blanks. What lands off the board is lost.
Level relocated(const Level& level, const Region& region, const Mapping& mapping, LayerSet layers = LayerSet::all());

/// What flips or rotates a region about its middle, nudged to stay on the board where it fits.
Mapping transformInPlace(const Region& region, Transform transform, const Board& board);
/// The cells of the board that `map` takes a region to.
Region mapped(const Region& region, const CellMap& map, const Board& board);

}  // namespace mw
