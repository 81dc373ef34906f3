#pragma once

#include "core/formats/codec/codec.h"
#include "core/formats/codec/header.h"

namespace mw::codec {

/// In a pack's game exports. It belongs to the pack, so an import drops it.
constexpr const char* kNumberKey = "numberInPack";

/// The value of `format` in a file of this form.
constexpr const char* formatName(Form form) {
    return form == Form::LevelFile ? kLevelFormat : kGameFormat;
}

Level readLevelObject(const JsonCursor& cursor, Form form, const PackRef& pack = {});
Json writeLevelObject(const Level& level, Form form);
Json levelSchema(Form form);

/// The value of `board` in a level file.
Json writeBoardObject(const Board& board, const Level& level);

}  // namespace mw::codec
