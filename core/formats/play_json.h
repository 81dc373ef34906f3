#pragma once

#include <functional>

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

/// As a list, or as withCellObjects makes it.
enum class CellForm : std::uint8_t { List, Object };

/// Each step of a whole turn has the keys that its kind fills, and the board after it. The compact text comes in
/// parts, since a long cascade would take hundreds of megabytes as one Json.
void writeTurn(const Turn& turn, const Level& level, CellForm cells,
               const std::function<void(std::string_view)>& write);
std::string turnText(const Turn& turn, const Level& level, CellForm cells);

/// The compact text around the items of a list that is added last to `object`.
std::string textBeforeList(Json object, std::string_view key);
inline constexpr std::string_view kTextAfterList = "]}";

/// What one of these gave, with each cell as `{"row", "column"}`, for deserialisers that take no nested arrays.
Json withCellObjects(Json json);

}  // namespace mw
