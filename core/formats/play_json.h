#pragma once

#include "core/formats/json.h"
#include "core/model/level.h"
#include "core/model/turn.h"

/// What play gives, as the JSON that other programs read. A cell is `[row, column]`, and a piece is its token.
namespace mw {

/// As in a level file.
Json boardJson(const Board& board, const Level& level);

Json cellsJson(const std::vector<Cell>& cells);
Json movesJson(const std::vector<Move>& moves);

/// An object with the keys of the level's mode: `matches` and `moves`, `groups` and `specials`, or `links`.
Json highlightsJson(const Highlights& highlights, Mode mode);

Json snapshotJson(const Snapshot& snapshot, const Level& level);

/// Each step has the keys that its kind fills, and the board after it.
Json turnJson(const Turn& turn, const Level& level);

/// What one of these gave, with each cell as `{"row", "column"}`, for deserialisers that take no nested arrays.
Json withCellObjects(Json json);

}  // namespace mw
