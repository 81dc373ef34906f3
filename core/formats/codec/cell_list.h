#pragma once

#include "core/formats/codec/schema.h"
#include "core/formats/json_cursor.h"
#include "core/model/level.h"

/// The layers of a board as a game export holds them: `width`, `height`, and `cells` as one flat list.
namespace mw::codec {

Board readCellList(ObjectCursor& object, const Level& level);
void writeCellList(Json& object, const Level& level);
void describeCellList(ObjectSchema& object);

}  // namespace mw::codec
