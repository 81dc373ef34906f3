#pragma once

#include "core/formats/codec.h"

namespace mw::codec {

/// The value of `format` in a file of this form.
constexpr const char* formatName(Form form) {
    return form == Form::LevelFile ? "matchwright-level" : "matchwright-game";
}

Level readLevelObject(const JsonCursor& cursor, Form form);
Json writeLevelObject(const Level& level, Form form);

/// The value of `board` in a level file.
Json writeBoardObject(const Board& board, const Level& level);

}  // namespace mw::codec
