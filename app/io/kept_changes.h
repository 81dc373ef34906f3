#pragma once

#include "core/formats/level_json.h"

/// What a level has beyond what its game's file gives, as changes to the JSON of a level file. No key is named here, so
/// whatever a level file can hold is kept.
namespace mw {

/// Empty if the two are the same.
std::string writeKeptChanges(const Level& given, const Level& wanted);

/// Joins two edits of such a list. Nothing if they touch the same thing, or are no such lists. `base` may be empty.
std::optional<std::string> mergeKeptChanges(std::string_view base, std::string_view ours, std::string_view theirs);

/// `given` with those changes. Where the game's file has changed since, it wins, and a note says so.
Result<LoadedLevel> withKeptChanges(const Level& given, std::string_view changes);

}  // namespace mw
