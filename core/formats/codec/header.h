#pragma once

#include "core/formats/json_cursor.h"

/// The keys that each of our files starts with.
namespace mw::codec {

constexpr const char* kLevelFormat = "matchwright-level";
constexpr const char* kGameFormat = "matchwright-game";
constexpr const char* kPackFormat = "matchwright-pack";
constexpr const char* kReplayFormat = "matchwright-replay";

bool hasFormat(const Json& root, const char* format);

/// Runs first, so that a newer file is refused as newer, and not for the first thing in it that is unknown here.
void checkHeader(ObjectCursor& object, const char* format);
void checkVersion(ObjectCursor& object, const char* key, int newest);

Json writeHeader(const char* format, bool spellsRequires);

}  // namespace mw::codec
