#pragma once

#include "core/formats/codec/schema.h"
#include "core/formats/json_cursor.h"

/// The keys that each of our files starts with.
namespace mw::codec {

constexpr const char* kLevelFormat = "matchwright-level";
constexpr const char* kGameFormat = "matchwright-game";
constexpr const char* kPackFormat = "matchwright-pack";
constexpr const char* kProfileFormat = "matchwright-profile";
constexpr const char* kReplayFormat = "matchwright-replay";
constexpr const char* kResultsFormat = "matchwright-results";

bool hasFormat(const Json& root, const char* format);

/// Runs first, so that a newer file is refused as newer, and not for the first thing in it that is unknown here.
/// Gives the added mechanics whose keys are alive: those under `requires`, or all in a file that states no version.
Mechanics readHeader(ObjectCursor& object, const char* format);
void checkVersion(ObjectCursor& object, const char* key, int newest);

/// `spellsRequires` writes that list even if it is empty.
Json writeHeader(const char* format, Mechanics required, bool spellsRequires);

ObjectSchema headerSchema(const char* format, bool isRequired = false);
/// A whole schema file.
Json documentSchema(const char* format, const ObjectSchema& root);

}  // namespace mw::codec
