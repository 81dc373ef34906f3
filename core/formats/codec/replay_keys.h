#pragma once

#include "core/formats/codec/schema.h"
#include "core/formats/json_cursor.h"
#include "core/model/replay.h"

/// A replay as an object, for the files that hold one.
namespace mw::codec {

Replay readReplayObject(const JsonCursor& cursor);
Json writeReplayObject(const Replay& replay);
ObjectSchema replayObjectSchema();

}  // namespace mw::codec
